import { timedWorkouts } from "../../src/domain/plan/edits/timed-workouts.ts";
import type { Sport } from "../../src/domain/ports/sport.ts";

// The smallest sport that is planned by time, with an event of its own. Nothing in src/ knows of it.

const [MIN, H] = [60, 3600];

export const toyHiking: Sport = {
  name: "hiking",
  ruleShape: {},
  workouts: timedWorkouts("hiking"),
  sizes: () => ({
    leastS: 30 * MIN,
    leastQualityS: 45 * MIN,
    firstS: H,
    usualS: 80 * MIN,
    mostOrdinaryS: 2 * H,
    mostPerWeek: 4,
    step: { aimS: 30 * MIN, limitS: H, limitShare: 0.25 },
    raceWeekS: 2 * H,
    lastDaysS: H,
    tiresLegs: true,
    mostHardDays: 1,
  }),
  slots: () => ({
    workoutFor: ({ purpose, durationS }) => ({
      sport: "hiking",
      kind: purpose === "long" ? "long" : "easy",
      template: purpose,
      quality: false,
      durationS,
      steps: [{ role: "work", durationS }],
    }),
    placed: () => undefined,
    preview: () => ({ assumptions: [], cautions: [], questions: [] }),
  }),
  events: [
    {
      name: "march",
      distances: { leastM: 10_000, mostM: 50_000, text: "from 10km to 50km" },
      legsOf: (distanceM) => [{ sport: "hiking", distanceM }],
      entries: ({ distanceM }) => [
        {
          sport: "hiking",
          kind: "race",
          quality: true,
          distanceM,
          durationS: distanceM * 0.72,
          steps: [{ role: "work", distanceM }],
        },
      ],
      demands: () => ({
        isLong: true,
        taperDays: 10,
        taperShare: (daysOut) => (daysOut > 10 ? 1 : 0.7),
        quietDays: 2,
        easeOff: { days: 3, share: 0.7 },
        leastDaysBeforeGoal: 7,
        restDaysAfter: 1,
        easyDaysAfter: 4,
        daysBeforeLongWorkout: 7,
        recoveryShare: () => 0.6,
      }),
      needs: () => ({
        peakFloorS: 6 * H,
        peakAimS: { gentle: 6.5 * H, standard: 7 * H, ambitious: 8 * H },
        peakTopS: 10 * H,
        leastWeeks: 10,
        workoutShare: 0.7,
        shorter: [],
        sports: [
          {
            sport: "hiking",
            share: 1,
            shares: { low: 0, high: 1 },
            leastPerWeek: 3,
            longFloor: { durationS: 3 * H },
            longAimS: 4 * H,
            longCapS: 5 * H,
            lastBigDays: 10,
            lastBigAimDays: 10,
          },
        ],
      }),
    },
  ],
};
