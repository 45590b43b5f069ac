import { entryFor } from "../../src/domain/language.ts";
import { HEAVY_LEGS, printLifts } from "../../src/domain/lift.ts";
import type { Situation } from "../../src/domain/situation.ts";
import type { WorkoutCapability } from "../../src/domain/sport.ts";
import type { Session, Workout, WorkoutCard } from "../../src/domain/workout.ts";
import { exerciseNamed, isInLibrary, takesWeights } from "./exercises.ts";
import { liftLog } from "./history.ts";
import { withLoads } from "./loads.ts";
import { parseLifts } from "./notation.ts";
import { eased, sessionOf, shortenTo, UPPER_BODY } from "./session.ts";
import { watchFormOf } from "./watch.ts";
import { exerciseLabel, setsShareIn } from "./wording.ts";
import { strengthWords } from "./words/index.ts";

function purposeOf({ kind, template }: Session, situation: Situation): string {
  const { purposes } = strengthWords(situation);
  if (template === "own" || template === "maintain") return purposes[template];
  return kind === UPPER_BODY ? purposes.upper : purposes.legs;
}

/** The notation names exercises in English, so a card in another language says what each is. */
function glossary({ lifts = [] }: Session, situation: Situation): string[] {
  return [...new Set(lifts.map(({ exercise }) => exercise))].flatMap((name) => {
    const label = exerciseLabel(name, situation) ?? name;
    return label === name ? [] : `${name} = ${label}`;
  });
}

/** An athlete's own session stays as written, so the cut that its note asks for is worked out beside it. */
function fewerSets({ lifts = [], note }: Pick<Workout, "lifts" | "note">, { format }: Situation): string | undefined {
  const share = setsShareIn(note);
  if (!share || lifts.length === 0) return undefined;
  const cut = lifts.map((lift) => ({ ...lift, sets: Math.ceil((lift.sets * Number.parseInt(share, 10)) / 100) }));
  return `${share} = ${printLifts(cut, format)}`;
}

function card(workout: Session & Pick<Workout, "name" | "note">, situation: Situation): WorkoutCard {
  const { lifts = [], kind } = workout;
  const { format } = situation;
  const { titles, card: words } = strengthWords(situation);
  const names = (test: (name: string, loadKg?: number) => boolean): string =>
    [...new Set(lifts.filter(({ exercise, loadKg }) => test(exercise, loadKg)).map(({ exercise }) => exercise))]
      .map((name) => exerciseLabel(name, situation) ?? name)
      .join(", ");
  const unloaded = names((name, loadKg) => loadKg === undefined && takesWeights(exerciseNamed(name)));
  const oneSided = names(
    (name) => exerciseNamed(name).pattern === "single-leg" || /single-leg|side plank|pistol/.test(name),
  );
  const unplaced = names((name) => !isInLibrary(name) && exerciseNamed(name).pattern === "other");
  return {
    title: workout.name ?? entryFor(titles, kind) ?? format.terms.sports.strength,
    text: lifts.length > 0 ? printLifts(lifts, format) : words.ownSession,
    targets: [
      fewerSets(workout, situation),
      ...glossary(workout, situation),
      unloaded && words.confirmLoad(unloaded),
      lifts.some(({ reserve }) => reserve !== undefined) && words.reserve,
      oneSided && words.eachSide(oneSided),
      unplaced && words.unplaced(unplaced),
      kind !== UPPER_BODY && words.runFirst,
    ].filter((target): target is string => Boolean(target)),
    purpose: purposeOf(workout, situation),
    fallback: words.fallback,
  };
}

export const strengthWorkouts: WorkoutCapability = {
  card: (workout, _fitness, situation) => card(workout, situation),
  parse(text, _fitness, situation) {
    const log = liftLog(situation);
    return sessionOf(withLoads(parseLifts(text, { situation, log }), log, situation));
  },
  reestimate(session, _fitness, situation) {
    const { lifts = [], template } = session;
    const fresh = sessionOf(withLoads(lifts, liftLog(situation), situation, template !== "maintain"), template);
    // The athlete's word that a session is heavy on the legs stands, and so does its length.
    return { ...fresh, kind: session.kind === HEAVY_LEGS ? HEAVY_LEGS : fresh.kind, durationS: session.durationS };
  },
  shorten: (session, { durationS }) => (durationS === undefined ? undefined : shortenTo(session, durationS)),
  ease: eased,
  forWatch: (session, _fitness, situation) => watchFormOf(session, situation),
};
