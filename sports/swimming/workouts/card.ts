import type { CardedWorkout } from "../../../src/domain/ports/sport.ts";
import type { Step, WorkoutCard } from "../../../src/domain/workout/workout.ts";
import { formatClock } from "../../../src/text/format.ts";
import { isMessageKey, wordIfAny, wordsIn } from "../../../src/text/words.ts";
import { zoneEffortText } from "../fitness/zones.ts";
import { printLength, printSwim, printTarget } from "../notation/print.ts";
import { cueName, glossed, swumNames } from "./names.ts";
import { templateParts } from "./progress.ts";
import type { Swimmer } from "./swimmer.ts";
import { paceBandS, paceText } from "./targets.ts";
import { isHardZone, isRest, partsOf, stepsIn, zoneOf } from "./timing.ts";

/** For a workout that they wrote. */
const TEMPLATES_OF_KINDS = new Map([
  ["threshold", "css"],
  ...["speed", "long", "technique", "test", "lesson"].map((kind) => [kind, kind] as const),
]);

/** A hard repetition also gets its time, which is what the swimmer reads off the clock. */
function targetOf(step: Step, swimmer: Swimmer): string | undefined {
  const { target, distanceM } = step;
  if (!target || target.pace || target.effort || target.hr || target.speedMPerS) return undefined;
  const [printed, zone, band] = [printTarget(target, swimmer), zoneOf(step, swimmer), paceBandS(step, swimmer)];
  const own = wordsIn(swimmer.situation.language)(`swimming.cue.${zone}`);
  const symbol = target.zone ? glossed(printed, own, swimmer) : printed;
  if (!band) return `${symbol}: ${zoneEffortText(zone, swimmer.situation)}`;
  const hundreds = (distanceM ?? 0) / swimmer.hundredM;
  const pace = `${symbol} ${paceText(step, swimmer)}`;
  if (!isHardZone(zone) || !distanceM || Math.abs(hundreds - 1) < 0.01) return pace;
  const timed = { distance: printLength(step, swimmer), time: formatClock((hundreds * (band.low + band.high)) / 2) };
  return `${pace} (${wordsIn(swimmer.situation.language)("swimming.card.timed", timed)})`;
}

function howTo(cue: string, swimmer: Swimmer): string | undefined {
  const how = wordIfAny(`swimming.how.${cue.replaceAll(" ", "-")}`, swimmer.situation.language);
  const named = glossed(cue, cueName(cue, swimmer), swimmer);
  return how ? `${named}: ${how}` : named === cue ? undefined : named;
}

/** One line that translates the strokes and equipment in the text. An English reader needs none. */
function legendOf(steps: readonly Step[], swimmer: Swimmer): string | undefined {
  const names = steps.flatMap((step) => swumNames(step, swimmer));
  const entries = names.flatMap(([word, own]) => {
    const entry = glossed(word, own, swimmer);
    return entry === word ? [] : entry;
  });
  return [...new Set(entries)].join(", ") || undefined;
}

export function cardOf(workout: CardedWorkout, swimmer: Swimmer): WorkoutCard {
  const words = wordsIn(swimmer.situation.language);
  const { wetsuit_c: wetsuit, bare_c: bare } = swimmer.rules["swim-open-water"];
  const isRace = workout.kind === "race";
  const said = (name: string | undefined, part: string): string | undefined => {
    const key = `swimming.templates.${name}.${part}`;
    return isMessageKey(key) ? words(key, { wetsuit, bare }) : undefined;
  };
  const isOutside = swimmer.isOpenWater && !isRace;
  const name = isOutside ? "open-water" : isRace ? "race" : templateParts(workout.template).name;
  const title = workout.name ?? said(name, "title") ?? said(TEMPLATES_OF_KINDS.get(workout.kind), "title");
  const steps = stepsIn(workout.steps)
    .filter((step) => !isRest(step))
    .flatMap((step) => partsOf(step) ?? step);
  const targets = [
    ...steps.map((step) => targetOf(step, swimmer)),
    ...steps.flatMap(({ cues = [] }) => cues.map((cue) => howTo(cue, swimmer))),
    legendOf(steps, swimmer),
  ];
  return {
    // A watch or a calendar may show nothing but the title.
    title: isOutside ? words("swimming.card.neverAlone", { title: title ?? "" }) : (title ?? words("sport.swimming")),
    text: printSwim(workout, swimmer),
    targets: [...new Set(targets.filter((one) => one !== undefined))],
    purpose: said(name, "purpose"),
    fallback: said(name, "fallback"),
  };
}
