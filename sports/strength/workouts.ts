import { HEAVY_LEGS, printLifts } from "../../src/domain/lift.ts";
import type { Situation } from "../../src/domain/situation.ts";
import type { WorkoutCapability } from "../../src/domain/sport.ts";
import type { Session, Workout, WorkoutCard } from "../../src/domain/workout.ts";
import { exerciseNamed, isInLibrary, takesWeights } from "./exercises.ts";
import { liftLog } from "./history.ts";
import { withLoads } from "./loads.ts";
import { parseLifts } from "./notation.ts";
import { eased, LIGHT_LEGS, sessionOf, shortenTo, UPPER_BODY } from "./session.ts";
import { watchFormOf } from "./watch.ts";

const TITLES: Record<string, string> = {
  [HEAVY_LEGS]: "Strength: heavy legs",
  [LIGHT_LEGS]: "Strength: light legs",
  [UPPER_BODY]: "Strength: upper body and trunk",
};

function purposeOf({ kind, template }: Session): string {
  if (template === "own") return "Your own programme, placed around the running.";
  if (template === "maintain")
    return "Keeps your strength with fewer sets at the same load, so that the running gets the energy.";
  return kind === UPPER_BODY
    ? "Keeps the rest of you strong while the legs recover."
    : "Stronger legs spend less energy at the same pace.";
}

function card(workout: Session & Pick<Workout, "name">, { format }: Situation): WorkoutCard {
  const { lifts = [], kind } = workout;
  const names = (test: (name: string, loadKg?: number) => boolean): string =>
    [...new Set(lifts.filter(({ exercise, loadKg }) => test(exercise, loadKg)).map(({ exercise }) => exercise))].join(
      ", ",
    );
  const unloaded = names((name, loadKg) => loadKg === undefined && takesWeights(exerciseNamed(name)));
  const oneSided = names(
    (name) => exerciseNamed(name).pattern === "single-leg" || /single-leg|side plank|pistol/.test(name),
  );
  const unplaced = names((name) => !isInLibrary(name) && exerciseNamed(name).pattern === "other");
  return {
    title: workout.name ?? TITLES[kind] ?? "Strength",
    text: lifts.length > 0 ? printLifts(lifts, format) : "your own session",
    targets: [
      unloaded && `confirm this load (${unloaded}): start light, stop well short of failure, and log what you lift`,
      lifts.some(({ reserve }) => reserve !== undefined) && "RIR: reps left in reserve",
      oneSided && `each side: ${oneSided}`,
      unplaced && `not in the library, so not counted as leg work: ${unplaced}`,
      kind !== UPPER_BODY && "on a running day, run first",
    ].filter((target): target is string => Boolean(target)),
    purpose: purposeOf(workout),
    fallback: "Keep the loads and do half the sets, or skip it: the running comes first.",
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
  forWatch: watchFormOf,
};
