import { type Curve, interpolate, mean, round } from "../../measures/numbers.ts";
import type { Activity, ActivityDetail, ActivityFacts, PowerBest, PowerFault, SportName } from "../activity.ts";
import {
  isComplete,
  normalizedPowerW,
  type PowerSeries,
  powerBests,
  powerDecouplingShare,
  powerSeries,
  workKj,
} from "./power.ts";

/** Seconds against watts, each a little above the best that professionals have shown. */
const HUMAN_LIMIT_W: Curve = [
  [5, 2500],
  [30, 1700],
  [60, 1200],
  [180, 830],
  [300, 720],
  [1200, 580],
  [3600, 520],
  [21_600, 400],
];
/** Fewer missing seconds than this share are ordinary radio noise. */
const TELLING_DROPOUT_SHARE = 0.02;

/** Spread over facts, it takes away all that came from a meter. */
export const NO_POWER = {
  avgPowerW: undefined,
  normalizedPowerW: undefined,
  workKj: undefined,
  powerBests: undefined,
} as const;

/** Power on foot is a maker's model, and no two agree. Only at the pedals is it measured. */
export function isPedalled(sport: SportName): boolean {
  return sport === "cycling";
}

/** True for an e-bike ride, whether it is known to be one or only looks it. */
export function isAssisted({ assisted, seemsAssisted }: Activity): boolean {
  return Boolean(assisted || seemsAssisted);
}

export function isBeyondAnyone({ durationS, watts }: PowerBest): boolean {
  return watts > interpolate(HUMAN_LIMIT_W, durationS);
}

function faultsOf({ watts, missingS, stuckS, spikeS }: PowerSeries): PowerFault[] {
  const droppedS = missingS - stuckS;
  const faults: PowerFault[] = [
    { kind: "spikes", durationS: spikeS },
    { kind: "stuck", durationS: stuckS },
    { kind: "dropouts", durationS: droppedS >= TELLING_DROPOUT_SHARE * watts.length ? droppedS : 0 },
  ];
  return faults.filter(({ durationS }) => durationS > 0);
}

/** What a ride's power samples give, in place of what its source states. Empty when there are none. */
export function rideMeasures(facts: ActivityFacts, detail: ActivityDetail): Partial<ActivityFacts> {
  const series = isPedalled(facts.sport) && !facts.powerIgnored && powerSeries(detail, facts.terrain === "indoor");
  if (!series) return {};
  const bests = powerBests(series);
  const impossible = bests.findLast(isBeyondAnyone);
  if (impossible) return { ...NO_POWER, powerFaults: [{ kind: "impossible", durationS: impossible.durationS }] };
  const faults = faultsOf(series);
  const found = {
    powerBests: bests.length > 0 ? bests : undefined,
    powerFaults: faults.length > 0 ? faults : undefined,
  };
  // Gaps only lower a best, so the bests stand.
  if (!isComplete(series)) return { ...NO_POWER, ...found };
  const normalizedW = normalizedPowerW(series.watts);
  return {
    ...found,
    // Some devices leave coasting out of their own average.
    avgPowerW: round(mean(series.watts) ?? 0) || undefined,
    normalizedPowerW: round(normalizedW ?? 0) || undefined,
    workKj: round(workKj(series.watts)) || undefined,
    decouplingShare: powerDecouplingShare(series),
  };
}

/** For a recording that named no sport, and is known to be a ride only from another source or from the athlete. */
export function lateRideMeasures(
  facts: ActivityFacts,
  sport: SportName,
  readDetail: () => ActivityDetail | undefined,
): Partial<ActivityFacts> {
  const isUnmeasured = facts.avgPowerW && !facts.powerBests && !facts.powerFaults;
  const detail = isUnmeasured && isPedalled(sport) && facts.sport !== "running" && readDetail();
  return detail ? rideMeasures({ ...facts, sport }, detail) : {};
}

const ASSISTED =
  /(?<![\p{L}\d])(e[_-]?(bik(e|ing)|mtb|mountain[\s_-]?bik|gravel|road|velo|vélo|fiets)|^e (bik|mtb|mountain)|pedelec|vae\b|vttae|electric[\s-](bi[kc]|ride|mountain))|(vélo|vtt).{0,14}électrique|bici\p{L}* (eléctrica|elettrica|elétrica)|電動|电动|电助力|電輔|전기 ?자전거|Eバイク/iu;

/** True for a name, or a service's or a device's type, that says e-bike. */
export function saysAssisted(words: string | undefined): boolean {
  return words !== undefined && ASSISTED.test(words.slice(0, 200));
}

/** The power that stands once the sources are merged and corrected. `measured` is from before the corrections. */
export function settledPower(measured: ActivityFacts, corrected: ActivityFacts): Partial<ActivityFacts> {
  const { sport, durationS, avgPowerW, normalizedPowerW: normalizedW, powerBests: bests, powerFaults } = corrected;
  const isRestated = avgPowerW !== measured.avgPowerW;
  const none = { ...NO_POWER, ...(isPedalled(measured.sport) && { decouplingShare: undefined }) };
  if (corrected.powerIgnored) return { ...none, powerFaults: undefined };
  if (isRestated) return { ...none, powerFaults: undefined, avgPowerW };
  if (isPedalled(sport) !== isPedalled(measured.sport) && !(isPedalled(sport) && measured.sport === "other"))
    return { ...none, powerFaults: undefined };
  if (!isPedalled(sport)) return normalizedW === undefined ? {} : { normalizedPowerW: undefined };
  if (
    isBeyondAnyone({ durationS, watts: avgPowerW ?? 0 }) ||
    isBeyondAnyone({ durationS: durationS / 2, watts: normalizedW ?? 0 })
  )
    return { ...none, powerFaults: [{ kind: "impossible", durationS }] };
  // The samples were refused, and another source's summary of them is no better.
  if (powerFaults && corrected.workKj === undefined) return { avgPowerW: undefined, normalizedPowerW: undefined };
  if (durationS === measured.durationS || !bests) return {};
  // A computer that was left running spreads the same work over the wrong time.
  return { ...none, powerBests: bests.filter((best) => best.durationS <= durationS) };
}
