import type { Activity } from "../../../src/domain/activity/activity.ts";
import { isSameSwimDistance, swimmingTimeS } from "../../../src/domain/activity/swim-facts.ts";
import { cssText, hundredS } from "../../../src/domain/athlete/swim-speed.ts";
import { fastestMark } from "../../../src/domain/history/marks.ts";
import type { DayRange } from "../../../src/domain/measures/calendar.ts";
import { maxBy } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type {
  Intensity,
  Mark,
  Measurement,
  ReviewCapability,
  TrainingRecord,
} from "../../../src/domain/ports/review.ts";
import type { Level } from "../../../src/domain/review/intensity.ts";
import { intensityByWhole } from "../../../src/domain/review/intensity.ts";
import { formatClock } from "../../../src/text/format.ts";
import { formatOf } from "../../../src/text/swim-text.ts";
import { timelineOf } from "../fitness/assess.ts";
import { fitnessRules } from "../fitness/rules.ts";
import { unitOf, zoneAt } from "../fitness/zones.ts";
import { SWIM_RECORD_DISTANCES_M } from "../recordings/measures.ts";

/** Unbroken pool swims only: open water has no true distance. A whole swim's time counts with its rests. */
function marks(distanceM: number, swims: readonly Activity[]): Mark[] {
  return swims.flatMap((activity): Mark[] => {
    const { swim, durationS, elapsedS = durationS, terrain, paceIgnored, race } = activity;
    if (terrain === "open-water" || paceIgnored || !durationS) return [];
    const isWhole = isSameSwimDistance(activity.distanceM ?? 0, distanceM);
    const best = swim?.bests?.find((one) => isSameSwimDistance(one.distanceM, distanceM));
    if (best) return [{ distanceM, durationS: best.durationS, activity, basis: isWhole ? "whole" : "stretch" }];
    const isUnbroken = !swim?.lengths && (race || (swimmingTimeS(activity) ?? durationS) >= 0.98 * elapsedS);
    return isWhole && isUnbroken ? [{ distanceM, durationS, activity, basis: "whole" }] : [];
  });
}

function records(days: DayRange, record: TrainingRecord): string[] {
  const swims = record
    .activitiesIn({ from: "1900-01-01", to: days.to })
    .filter(({ sport, doubt }) => sport === "swimming" && !doubt);
  const earlier = swims.filter(({ date }) => date < days.from);
  const lengthOf = (swim: Activity, distanceM = swim.distanceM ?? 0): string =>
    formatOf(swim, record.situation.format).distance(distanceM);
  const lines = SWIM_RECORD_DISTANCES_M.flatMap((distanceM) => {
    const [best, before] = [swims, earlier].map((some) => fastestMark(marks(distanceM, some)));
    if (!best || best.activity.date < days.from || !(before || (best.activity.race && best.basis === "whole")))
      return [];
    const was = before ? `was ${formatClock(before.durationS)} on ${before.activity.date}` : "none earlier on record";
    return `swim ${lengthOf(best.activity, distanceM)} ${formatClock(best.durationS)} on ${best.activity.date} (${was})`;
  });
  const [longest, before] = [swims, earlier].map((some) => maxBy(some, ({ distanceM = 0 }) => distanceM));
  if (!longest || !before?.distanceM || longest === before) return lines;
  return [...lines, `longest swim ${lengthOf(longest)} on ${longest.date} (was ${lengthOf(before)})`];
}

/** Each test or race, against the one before. */
function measurements(days: DayRange, { situation }: TrainingRecord): Measurement[] {
  const { noticeable_share } = fitnessRules(situation)["swim-css"];
  const efforts = timelineOf(situation).signs.filter(({ kind }) => kind === "test" || kind === "race");
  const css = (score: number): string => cssText(score, unitOf(situation));
  return efforts.flatMap(({ kind, date, score }, at): Measurement[] => {
    if (date < days.from || date > days.to) return [];
    const before = efforts[at - 1];
    const gain = before ? score / before.score - 1 : 0;
    const moved = Math.abs(gain) < noticeable_share ? "steady" : gain > 0 ? "better" : "worse";
    const was = before ? `against ${css(before.score)} on ${before.date}` : "the first on record";
    const text = `A swim ${kind} on ${date} gives a critical swim speed of ${css(score)}, ${was}`;
    return [{ date, trend: before ? moved : "unclear", text, rule: "swim-css" }];
  });
}

/** Only where rests are known: with them in, every swim looks easy. */
function intensity(days: DayRange, record: TrainingRecord): Intensity | undefined {
  const { situation } = record;
  const [timeline, unit] = [timelineOf(situation), unitOf(situation)];
  function levelOf(swim: Activity): Level | undefined {
    const [swimS, css] = [swimmingTimeS(swim), timeline.on(swim.date)?.score];
    if (!swimS || !css || !swim.distanceM || swim.paceIgnored) return undefined;
    const zone = zoneAt(hundredS((MINUTE_S * swim.distanceM) / swimS, unit) - hundredS(css, unit), situation);
    return zone === "recovery" || zone === "aerobic" ? "easy" : zone === "tempo" ? "moderate" : "hard";
  }
  const swims = record.activitiesIn(days).filter(({ sport }) => sport === "swimming");
  return intensityByWhole(swims, levelOf, "counting each swim whole by its pace without rests");
}

export const swimReview: ReviewCapability = {
  intensity,
  recordDistancesM: SWIM_RECORD_DISTANCES_M,
  marks,
  records,
  measurements,
};
