import { addDays } from "../../src/domain/measures/calendar.ts";
import type { Situation } from "../../src/domain/situation.ts";
import {
  ANYBODY,
  drawn,
  prepared,
  raceOf,
  TRIATHLON_M,
  training,
} from "../../test/support/athletes/multisport-athletes.ts";
import { situationWith, TODAY } from "../../test/support/athletes.ts";

export type Who = keyof typeof ANYBODY;

const sundayOfWeek = (week: number): string => addDays(TODAY, 7 * week - 1);
const thresholds = { cycling: { statedOn: TODAY, score: 230 }, swimming: { statedOn: TODAY, score: 54.5 } };

/** The plans that are read week by week. */
const NAMED: Record<string, () => Situation> = {
  sprint: () =>
    situationWith({
      athlete: {
        birthYear: 1988,
        weeklyTimeS: 5 * 3600,
        statedTraining: { swimming: { statedOn: TODAY, unbrokenM: 200 } },
      },
      goals: [raceOf("triathlon", TRIATHLON_M.sprint, sundayOfWeek(12))],
      activities: training({ running: 1.6, cycling: 0.8 }),
    }),
  half: () =>
    situationWith({
      athlete: { birthYear: 1984, weeklyTimeS: 9 * 3600, statedFitness: thresholds },
      goals: [raceOf("triathlon", TRIATHLON_M.half, sundayOfWeek(20))],
      activities: training({ swimming: 1.1, cycling: 2.6, running: 2.2 }),
    }),
  full: () =>
    situationWith({
      athlete: { birthYear: 1986, weeklyTimeS: 15 * 3600, statedFitness: thresholds, strength: { perWeek: 1 } },
      goals: [raceOf("triathlon", TRIATHLON_M.full, sundayOfWeek(30))],
      activities: training({ swimming: 1.6, cycling: 4, running: 2.8 }),
    }),
  century: () =>
    situationWith({
      athlete: { birthYear: 1979, weeklyTimeS: 9 * 3600, statedFitness: thresholds },
      goals: [raceOf("ride", 160_934, addDays(sundayOfWeek(16), -1), { ascentM: 1800 })],
      activities: training({ cycling: 4.5 }),
    }),
};

/** `half`, or a seed such as `triathletes-12` or `prepared-riders-3`. */
export function athleteNamed(name: string): Situation {
  const [, isPrepared, who, seed] = /^(prepared-)?(triathletes|riders|swimmers)-(\d+)$/.exec(name) ?? [];
  if (who) return drawn(isPrepared ? prepared(who as Who) : ANYBODY[who as Who], Number(seed));
  const named = NAMED[name];
  if (!named)
    throw new Error(
      `Name one of ${Object.keys(NAMED).join(", ")}, or a seed such as triathletes-12 or prepared-riders-3.`,
    );
  return named();
}
