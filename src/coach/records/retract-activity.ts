import type { Activity } from "../../domain/activity/activity.ts";
import type { CorrectedActivity, Corrections } from "../../domain/activity/corrections.ts";
import { questionNamed } from "../../domain/activity/debrief/answers.ts";
import { type Debrief, type GivenAnswer, NO_DEBRIEF, saysAnything } from "../../domain/activity/debrief/debrief.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { findActivity } from "./find-activity.ts";
import { isJoined, separateActivity } from "./join-activities.ts";
import { rebuildActivity } from "./record-activity.ts";

// Everything here writes, and is called inside a transaction.

export type ActivityRetraction =
  | { kind: "activity"; activity: Activity; was: "retracted" | "restored"; already: boolean }
  | { kind: "join"; before: Activity; pieces: Activity[] }
  | {
      kind: "part";
      part: string;
      before: CorrectedActivity;
      activity: CorrectedActivity;
      answers: GivenAnswer[];
      stillJoined: boolean;
    };

/** Each correction, under the name of the argument that gave it. */
const FIELDS: ReadonlyMap<string, readonly (keyof Corrections)[]> = new Map([
  ["date", ["date", "start", "localStart", "zoneAssumed"]],
  ["start_time", ["localStart", "start", "zoneAssumed"]],
  ["sport", ["sport"]],
  ["distance", ["distanceM"]],
  ["duration", ["durationS"]],
  ["climb", ["ascentM"]],
  ["avg_hr", ["avgHr"]],
  ["pool", ["poolLengthM"]],
  ["race", ["race"]],
  ["name", ["name"]],
  ["note", ["note"]],
  ["indoor", ["terrain", "outdoors"]],
  ["effort", ["effort"]],
  ["belt_speed", ["beltMPerS"]],
  ["incline", ["inclinePercent"]],
  ["lactate", ["lactateMmolPerL"]],
  ["shoes", ["shoes"]],
  ["carbs_per_hour", ["carbsGPerH"]],
  ["heat", ["heat"]],
]);

/** What retracting a part takes away. */
interface Cut {
  fields?: readonly (keyof Corrections)[];
  answers?: GivenAnswer[];
  debrief?: Partial<Debrief>;
}

/** Every part that the activity has, by name. */
function partsOf(corrections: Corrections, debrief: Debrief): Map<string, Cut> {
  const parts = new Map<string, Cut>();
  const add = (name: string, isHeld: boolean, cut: Cut): unknown => isHeld && parts.set(name, cut);
  const answersThat = (kind: string): GivenAnswer[] => debrief.answers.filter(({ effect }) => effect?.kind === kind);

  add("debrief", saysAnything(debrief), { fields: debrief.corrected, answers: debrief.answers });
  add("feedback", debrief.feedback !== undefined, { debrief: { feedback: undefined } });
  add("temperature", debrief.weather !== undefined, { debrief: { weather: undefined } });
  for (const [name, fields] of FIELDS) {
    const telling = name === "indoor" ? fields : fields.slice(0, 1);
    add(
      name,
      telling.some((field) => field in corrections),
      { fields },
    );
  }
  // A corrected date has moved the start with it.
  if (corrections.date) parts.delete("start_time");
  add("distance", parts.has("distance"), { fields: ["distanceM"], debrief: { distanceFromBelt: undefined } });
  const beltFields = debrief.distanceFromBelt ? (["beltMPerS", "distanceM"] as const) : (["beltMPerS"] as const);
  add("belt_speed", parts.has("belt_speed"), {
    fields: beltFields,
    debrief: { beltSpeeds: undefined, distanceFromBelt: undefined },
  });
  const [hot, misread] = [answersThat("heat"), answersThat("bad_heart_rate")];
  add("heat", hot.length > 0, { fields: ["heat"], answers: hot });
  add("bad_hr", misread.length > 0 || debrief.badHeartRate !== undefined, {
    answers: misread,
    debrief: { badHeartRate: undefined },
  });
  for (const [index, { id }] of debrief.asked.entries()) {
    const answers = debrief.answers.filter(({ questionId }) => questionId === id);
    add(`${index + 1}`, answers.length > 0, { answers });
  }
  return parts;
}

function retractPart(coach: Coach, situation: Situation, before: CorrectedActivity, part: string): ActivityRetraction {
  const { activities, debriefs } = coach.store;
  const { id } = before;
  const [corrections, held] = [activities.corrections(id), debriefs.get(id)];
  const debrief = held ?? NO_DEBRIEF;
  const parts = partsOf(corrections, debrief);
  const question = questionNamed(debrief, part);
  const cut = parts.get(question ? `${debrief.asked.indexOf(question) + 1}` : part);
  const joined = isJoined(coach, id);
  if (joined && (part === "join" || (question && cut?.answers?.[0]?.effect?.kind === "join"))) {
    return { kind: "join", before, pieces: separateActivity(coach, situation, id) };
  }
  if (!cut) {
    const names = [...(joined ? ["join"] : []), ...parts.keys()];
    throw new Refusal(
      "not_found",
      `part: ${id} has no ${JSON.stringify(part)} to retract.`,
      `${names.length > 0 ? `It has: ${names.join(", ")}.` : "It has no debrief, join or correction."} log_activity with its id corrects a figure.`,
    );
  }
  const { fields = [], answers = [] } = cut;
  activities.correct(id, Object.fromEntries(fields.map((field) => [field, undefined])));
  if (part === "debrief") debriefs.remove(id);
  else if (held) {
    debriefs.put(id, {
      ...held,
      ...cut.debrief,
      answers: held.answers.filter((answer) => !answers.includes(answer)),
      corrected: held.corrected.filter((field) => !fields.includes(field)),
    });
  }
  const stillJoined = joined && part === "debrief";
  return { kind: "part", part, before, activity: rebuildActivity(coach, situation, id), answers, stillJoined };
}

export function retractActivity(coach: Coach, situation: Situation, id: string, part?: string): ActivityRetraction {
  const { activities } = coach.store;
  if (part !== undefined) return retractPart(coach, situation, findActivity(coach, id), part);
  const gone = activities.getRetracted(id);
  const activity = gone ?? findActivity(coach, id);
  activities.setRetracted(id, true);
  return { kind: "activity", activity, was: "retracted", already: gone !== undefined };
}

export function restoreActivity(coach: Coach, situation: Situation, id: string): ActivityRetraction {
  const { activities } = coach.store;
  if (!activities.getRetracted(id)) {
    return { kind: "activity", activity: findActivity(coach, id), was: "restored", already: true };
  }
  activities.setRetracted(id, false);
  return { kind: "activity", activity: rebuildActivity(coach, situation, id), was: "restored", already: false };
}
