import type { Activity } from "../../../src/domain/activity/activity.ts";
import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { daysBetween } from "../../../src/domain/measures/calendar.ts";
import type { ZoneSheet } from "../../../src/domain/ports/sport.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Band } from "../../../src/domain/workout/workout.ts";
import { datesIn } from "../../../src/text/language.ts";
import { wordsIn } from "../../../src/text/words.ts";
import { ftpEvidence, isAnchor, isNamedTest, ownRides } from "./evidence.ts";
import { RIDE_FITNESS_RULES } from "./rules.ts";
import type { RideZone } from "./zones.ts";
import { RIDE_ZONES, rideThresholdHr, zoneFeel, zoneHeartRate, zoneName, zoneShares } from "./zones.ts";

function describeFitness({ score, power, scoreBeforeBreak }: Fitness, situation: Situation): string {
  const { format, language = "en" } = situation;
  const words = wordsIn(language);
  if (score === undefined) return words("cycling.fitness.none");
  if (!power) return words("cycling.fitness.bare", { watts: score });
  const source = words(`cycling.source.${power.kind}`, {
    day: language === "en" ? power.date : datesIn(language).full(power.date),
    watts: Math.round(power.effort?.watts ?? 0),
    time: format.duration(power.effort?.durationS ?? 0),
  });
  const key = power.isLowerBound ? "cycling.fitness.atLeast" : "cycling.fitness.known";
  return words(key, { watts: score, source, before: scoreBeforeBreak ?? "none" });
}

/** A test that was ridden after the evidence and did not count. */
function passedOver({ power }: Fitness, situation: Situation): Activity | undefined {
  const counted = ftpEvidence(situation).filter(isAnchor);
  const ride = ownRides(situation.activities).findLast((one) => isNamedTest(one) && (one.avgPowerW || one.powerBests));
  return ride && ride.date >= (power?.date ?? "") && !counted.some(({ date }) => date >= ride.date) ? ride : undefined;
}

function notesOn(fitness: Fitness, situation: Situation): string[] {
  const { score, power } = fitness;
  const words = wordsIn(situation.language);
  const ageDays = power ? daysBetween(power.date, situation.today) : 0;
  const isOld = ageDays > situation.rules.numbers(RIDE_FITNESS_RULES)["ftp-tests"].retest_days;
  const unused = passedOver(fitness, situation);
  return [
    score === undefined && words("cycling.notes.noMeter"),
    power?.isLowerBound && words("cycling.notes.untested"),
    isOld && !power?.isLowerBound && words("cycling.notes.old", { weeks: Math.floor(ageDays / 7) }),
    unused && words("cycling.notes.unusedTest", { day: unused.date }),
    rideThresholdHr(situation) && words("cycling.notes.heartLags"),
  ].filter((note) => typeof note === "string");
}

function byZone(text: (zone: RideZone) => string | undefined): Record<string, string> {
  return Object.fromEntries(
    RIDE_ZONES.flatMap((zone) => {
      const value = text(zone);
      return value === undefined ? [] : [[zone, value]];
    }),
  );
}

export function zoneSheet(fitness: Fitness, situation: Situation): ZoneSheet {
  const { rules } = situation;
  const words = wordsIn(situation.language);
  const span = ({ low, high }: Partial<Band>, unit: string): string => {
    if (!low) return words("cycling.upTo", { figure: `${high}${unit}` });
    return high && Number.isFinite(high) ? `${low}-${high}${unit}` : words("cycling.from", { figure: `${low}${unit}` });
  };
  const wattsOf = (zone: RideZone, ftpW: number): string => {
    const { low, high } = zoneShares(zone, rules);
    return span({ low: Math.round(low * ftpW), high: Math.round(high * ftpW) - 1 }, "W");
  };
  const { score } = fitness;
  const threshold = rideThresholdHr(situation);
  return {
    fitness: describeFitness(fitness, situation),
    names: byZone((zone) => zoneName(zone, situation)),
    isByPower: true,
    paces: score === undefined ? undefined : byZone((zone) => wattsOf(zone, score)),
    efforts: byZone((zone) => zoneFeel(zone, situation)),
    heartRate: threshold && {
      anchor: words(`cycling.heartRate.${threshold.basis}`, { bpm: threshold.bpm }),
      zones: byZone((zone) => {
        const beats = zoneHeartRate(zone, threshold.bpm, rules);
        return beats && span(beats, " bpm");
      }),
    },
    notes: notesOn(fitness, situation),
  };
}
