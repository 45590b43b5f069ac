import type { RaceDemands } from "../ports/event.ts";

/** One size of race, as its rule pages give it. */
export interface RaceSize {
  isLong: boolean;
  taperDays: number;
  /** Of an ordinary day, from 13 to 7 days out. */
  secondWeekShare: number;
  /** The same before that, in a taper that is so long. */
  thirdWeekShare?: number;
  quietDays: number;
  restDays: number;
  easyDays: number;
}

export interface Easing {
  ease_off_days: number;
  ease_off_share: number;
  first_week_share: number;
  later_share: number;
}

const WEEK_DAYS = 7;
const SECOND_WEEK_OUT_DAYS = 13;

export function demandsFor(size: RaceSize, easing: Easing): RaceDemands {
  const { isLong, taperDays, quietDays, restDays, easyDays } = size;
  return {
    isLong,
    taperDays,
    taperShare(daysOut) {
      if (daysOut <= SECOND_WEEK_OUT_DAYS) return size.secondWeekShare;
      return daysOut <= taperDays ? (size.thirdWeekShare ?? 1) : 1;
    },
    quietDays,
    easeOff: { days: easing.ease_off_days, share: easing.ease_off_share },
    // Time to recover from it, and then to taper.
    leastDaysBeforeGoal: easyDays + Math.max(taperDays, WEEK_DAYS),
    restDaysAfter: restDays,
    easyDaysAfter: easyDays,
    daysBeforeLongWorkout: easyDays + 1,
    recoveryShare: (daysAfter) => (isLong && daysAfter <= WEEK_DAYS ? easing.first_week_share : easing.later_share),
  };
}
