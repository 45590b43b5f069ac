import { cleanName } from "../../../text/clean-name.ts";
import { message } from "../../../text/message.ts";
import { fitnessIn } from "../../athlete/fitness.ts";
import { sportsInPlay } from "../../athlete/trained-sports.ts";
import type { Day } from "../../measures/calendar.ts";
import type { ReadText } from "../../ports/sport.ts";
import { invalid, Refusal } from "../../refusal.ts";
import { refuseLongText } from "../../workout/notation/length.ts";
import { isRestDay, sportNamedIn } from "../../workout/notation/sport-words.ts";
import type { KnownUnit } from "../../workout/notation/vocabulary.ts";
import { type Prescription, unroll, type Workout } from "../../workout/workout.ts";
import type { Plan } from "../plan.ts";
import type { Editor, Judge, WrittenWorkout } from "./change.ts";
import { workoutsIn } from "./judge.ts";
import { refuseClosedDay } from "./places.ts";

const EASY_EFFORT = 3;

/** The refusal as a value, for when several attempts are weighed together. */
export function attempt<Value>(read: () => Value): Value | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** "Cross 45" and "1h easy bike" name their own sport. A number alone is minutes, and "easy" an effort. */
function inNamedSport(
  text: string,
  { sports, situation }: Judge,
): (Omit<WrittenWorkout, "date"> & { said?: string[]; isOwnWord?: boolean }) | undefined {
  const named = sportNamedIn(text.split(/\sor\s|\(/i)[0] ?? "");
  if (!named || named.sport === "strength" || !/\d/.test(named.rest)) return undefined;
  const sport = named.sport === "cross" ? (situation.athlete.crossTraining ?? "other") : named.sport;
  const hasWords = sports.some(({ name, workouts }) => name === sport && workouts);
  const rest = (sportNamedIn(text)?.rest ?? "").replace(/^\((.*)\)$/, "$1");
  const timed = rest.replace(/^((?:easy )?\d{2,3}(?:-\d{2,3})?)( easy)?$/i, "$1min$2");
  const plain = hasWords ? timed : timed.replace(/@? ?\b(easy|recovery|z[12]|zone [12])\b/gi, ` @RPE${EASY_EFFORT}`);
  const said = [
    timed !== rest && `The number in "${text}" is read as minutes.`,
    plain !== timed && `Easy cross-training is read as RPE${EASY_EFFORT}.`,
  ].filter((one) => one !== false);
  return {
    text: plain,
    sport,
    name: sport === "other" ? named.word : undefined,
    said,
    isOwnWord: hasWords && named.sport !== "cross",
  };
}

/** When no sport is named and none can read it, the first refusal says why. */
export function readText(
  { text, sport }: Pick<WrittenWorkout, "text" | "sport">,
  plan: Pick<Plan, "fitness">,
  judge: Judge,
  ofTable?: KnownUnit,
): ReadText & { text: string } {
  const { sports, situation } = judge;
  refuseLongText(text);
  if (/\p{L}/u.test(text) && isRestDay(text))
    throw invalid(
      message("notation.rest-day", { words: cleanName(text, 40) }),
      "Plan nothing on that day, or give the other choice with its length.",
    );
  const named = inNamedSport(text, judge);
  const asNamed = named && (!sport || sport === named.sport) ? [named] : [];
  // A table's cell is never tried as lifting, where any word would pass for an exercise.
  const unnamed = sports.filter(
    ({ workouts }, at) => workouts?.claims?.(text, situation) ?? (at === 0 || (!ofTable && workouts)),
  );
  // A sport that claims the text has the say on what is wrong with it.
  const claiming = unnamed.filter(({ workouts }) => workouts?.claims);
  const usual = sport ? [sport] : [...new Set([...claiming, ...unnamed])].map(({ name }) => name);
  // A sport's own reader knows its name, and may need it: "4min spin" is a recovery.
  const asWritten = asNamed.flatMap(({ sport: name, isOwnWord }) => (isOwnWord ? { text, sport: name } : []));
  const tries: NonNullable<typeof named>[] = [
    ...asWritten,
    ...asNamed,
    ...usual.map((name) => ({ text, sport: name })),
  ];
  const refusals: Refusal[] = [];
  for (const { text: words, sport: name = "running", name: label, said = [] } of tries) {
    const [workouts, fitness] = [workoutsIn(name, sports), fitnessIn(plan, name)];
    const read = attempt(
      (): ReadText =>
        workouts.read?.(words, fitness, situation, ofTable) ?? {
          prescription: workouts.parse(words, fitness, situation),
          assumptions: [],
        },
    );
    if (read instanceof Refusal) refusals.push(read);
    else return { ...read, text: words, name: read.name ?? label, assumptions: [...said, ...read.assumptions] };
  }
  const [first] = refusals;
  if (!first || sport || named || claiming.length > 0) throw first;
  // "10x100 on 1:45" is not plainly a swim, but a swimmer who types it should hear more than that it is no run.
  const meant = sportsInPlay(situation).find((name) => {
    const read = attempt(() => workoutsIn(name, sports).parse(text, fitnessIn(plan, name), situation));
    return !(read instanceof Refusal);
  });
  throw meant
    ? new Refusal(first.code, first.said.cause, message("notation.name-sport", { sport: message(`sport.${meant}`) }))
    : first;
}

/** For a line that may be anything. "Dentist: 45min" would read as a run with a name, so a name needs a target with it. */
export function isPlainlyWorkout(text: string, plan: Pick<Plan, "fitness">, judge: Judge): boolean {
  const read = attempt(() => readText({ text }, plan, judge));
  if (read instanceof Refusal) return false;
  const { sport, steps } = read.prescription;
  return sport !== "running" || (read.name ?? read.note) === undefined || unroll(steps).some(({ target }) => target);
}

export function priorityOf({ quality, kind }: Prescription): Workout["priority"] {
  return quality || kind === "long" ? "key" : "normal";
}

export interface DatedText extends ReadText {
  date: Day;
}

/** A workout, and what its text left open. */
export interface ReadWorkout extends Pick<ReadText, "follows"> {
  workout: Workout;
  assumptions: string[];
}

export function workoutOn(date: Day, read: ReadText, editor: Editor): ReadWorkout {
  const { prescription, name, note, follows, warnings = [] } = read;
  const assumptions = [...warnings, ...read.assumptions];
  refuseClosedDay({ date, sport: prescription.sport }, editor.situation);
  const workout = { ...prescription, id: editor.nextId(), date, name, priority: priorityOf(prescription) };
  return { workout: note ? { ...workout, note } : workout, assumptions, follows };
}
