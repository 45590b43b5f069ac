import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { cssText, POOL_UNIT_M, swimDistanceText, swimTimeS } from "../../../src/domain/athlete/swim-speed.ts";
import { addDays, type Day, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { highest, sum } from "../../../src/domain/measures/numbers.ts";
import type { TrainingSummary, ZoneSheet } from "../../../src/domain/ports/sport.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { formatClock } from "../../../src/text/format.ts";
import { datesIn } from "../../../src/text/language.ts";
import { message } from "../../../src/text/message.ts";
import { withNextStep } from "../../../src/text/reasons.ts";
import { swimUnitOf } from "../../../src/text/swim-text.ts";
import { wordsIn } from "../../../src/text/words.ts";
import { timelineOf } from "./assess.ts";
import { swimsOf } from "./evidence.ts";
import { fitnessRules } from "./rules.ts";
import { SWIM_ZONES, type SwimZone, unitOf, zoneEffortText, zoneName, zonePaceText } from "./zones.ts";

const EQUIVALENTS = { m: [400, 750, 1500, 1900, 3800], yd: [500, 1000, 1650] } as const;
const RECENT_WEEKS = 4;

function dayText(day: Day, { language = "en" }: Situation): string {
  return language === "en" ? day : datesIn(language).full(day);
}

function describe({ score, basis, evidence, scoreBeforeBreak }: Fitness, situation: Situation): string {
  const words = wordsIn(situation.language);
  if (score === undefined) return words("swimming.fitness.none");
  const unit = unitOf(situation);
  const timed = (distanceM: number, durationS: number): string =>
    `${swimDistanceText(distanceM, swimUnitOf([{ distanceM }], situation.format.units))} ${formatClock(durationS)}`;
  const swims = evidence && [
    timed(evidence.distanceM, evidence.durationS),
    ...(basis?.shortS ? [timed(evidence.distanceM / 2, basis.shortS)] : []),
  ];
  return words("swimming.fitness.known", {
    css: cssText(score, unit),
    kind: basis?.kind ?? "stated",
    day: dayText(basis?.date ?? situation.today, situation),
    detail: swims?.join(", ") ?? "none",
    before: scoreBeforeBreak ? cssText(scoreBeforeBreak, unit) : "none",
  });
}

function notesOn({ score, basis }: Fitness, situation: Situation): string[] {
  if (score === undefined) return [];
  const words = wordsIn(situation.language);
  const { fresh_days, unshown_share } = fitnessRules(situation)["swim-css"];
  const ageDays = basis ? daysBetween(basis.date, situation.today) : 0;
  const shown = basis?.kind === "stated" ? timelineOf(situation).trainingOn(situation.today)?.score : undefined;
  return [
    basis?.kind === "training"
      ? words("swimming.fitness.estimate")
      : ageDays > fresh_days && words("swimming.fitness.old", { weeks: Math.floor(ageDays / 7) }),
    shown &&
      shown < score * (1 - unshown_share) &&
      words("swimming.fitness.unshown", { shown: cssText(shown, unitOf(situation)) }),
    words("swimming.fitness.pool"),
  ].filter((note) => typeof note === "string");
}

export function zoneSheet(fitness: Fitness, situation: Situation): ZoneSheet {
  const { score } = fitness;
  const unit = unitOf(situation);
  const byZone = (text: (zone: SwimZone) => string | undefined): Record<string, string> =>
    Object.fromEntries(SWIM_ZONES.map((zone) => [zone, text(zone) ?? ""]));
  const times = (css: number): Record<string, string> =>
    Object.fromEntries(
      EQUIVALENTS[unit].map((count) => [`${count}${unit}`, formatClock(swimTimeS(css, count * POOL_UNIT_M[unit]))]),
    );
  return {
    fitness: describe(fitness, situation),
    names: byZone((zone) => zoneName(zone, situation)),
    paces: score === undefined ? undefined : byZone((zone) => zonePaceText(zone, fitness, situation)),
    efforts: byZone((zone) => zoneEffortText(zone, situation)),
    equivalentTimes: score === undefined ? undefined : times(score),
    notes: notesOn(fitness, situation),
  };
}

export function recentTraining(situation: Situation): TrainingSummary {
  const { today, format, athlete, gapAnswers } = situation;
  const words = wordsIn(situation.language);
  const all = swimsOf(situation);
  const swims = all.filter(({ date }) => date > addDays(today, -7 * RECENT_WEEKS));
  const lastOn = all.at(-1)?.date;
  const isSilent = lastOn && daysBetween(lastOn, today) > fitnessRules(situation)["swim-time-off"].free_days;
  const gapQuestions =
    isSilent && !gapAnswers.some(({ to }) => to > lastOn)
      ? [{ key: `swim-gap:${lastOn}`, text: words("swimming.recent.gap", { day: dayText(lastOn, situation) }) }]
      : [];
  const weeklyM = sum(swims, ({ distanceM = 0 }) => distanceM) / RECENT_WEEKS;
  const summary = words(swims.length > 0 ? "swimming.recent.some" : "swimming.recent.none", {
    count: swims.length,
    weeks: RECENT_WEEKS,
    time: format.duration(sum(swims, ({ durationS }) => durationS) / RECENT_WEEKS),
    distance: weeklyM > 0 ? swimDistanceText(weeklyM, unitOf(situation)) : "none",
    longest: swimDistanceText(
      highest(swims, ({ distanceM = 0 }) => distanceM),
      unitOf(situation),
    ),
  });
  const isUnknown = swims.length === 0 && !athlete.statedTraining?.swimming;
  return {
    summary,
    questions: [
      ...gapQuestions.map(({ text }) => text),
      ...(isUnknown
        ? [
            withNextStep(
              message("swimming.recent.ask"),
              "Answer with update_athlete training_now, or import_files.",
              situation,
            ),
          ]
        : []),
    ],
    gapQuestions,
    missing: gapAnswers.filter(({ was }) => was === "missing_data").map(({ from, to }) => ({ from, to })),
  };
}
