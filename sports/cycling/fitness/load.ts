import type { Activity } from "../../../src/domain/activity/activity.ts";
import { powerLoad } from "../../../src/domain/activity/recording/power.ts";
import { isAssisted } from "../../../src/domain/activity/recording/ride-measures.ts";
import type { OwnLoad } from "../../../src/domain/ports/sport.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { ftpForRide } from "./ftp.ts";
import { rideThresholdHr } from "./zones.ts";

/** A smaller shortfall is the rounding of the totals. */
const LEFT_RUNNING_SHARE = 0.95;

export interface RideIntensity {
  ftpW: number;
  /** Normalised power as a share of FTP: the intensity factor. */
  share: number;
  load: number;
}

/** Against the FTP of the ride's own day. With no samples the average stands in, which reads low on an uneven ride. */
export function rideIntensity(ride: Activity, situation: Situation): RideIntensity | undefined {
  // An e-bike's watts may be the motor's.
  const watts = isAssisted(ride) ? undefined : (ride.normalizedPowerW ?? ride.avgPowerW);
  const ftpW = watts && ride.durationS > 0 ? ftpForRide(ride, situation)?.watts : undefined;
  if (!watts || !ftpW) return undefined;
  // The samples may cover less than the timer, when it ran on after the ride.
  const sampledS = ride.workKj && ride.avgPowerW ? (ride.workKj * 1000) / ride.avgPowerW : Infinity;
  const riddenS = sampledS < LEFT_RUNNING_SHARE * ride.durationS ? sampledS : ride.durationS;
  return { ftpW, share: watts / ftpW, load: powerLoad(watts, ftpW, riddenS) };
}

export function rideLoad(situation: Situation): OwnLoad {
  return {
    method: "power",
    of: (ride) => rideIntensity(ride, situation)?.load,
    // An FTP that is only a lower bound makes every ride look hard.
    misleads: (ride) => Boolean(ride.avgPowerW && ftpForRide(ride, situation)?.isLowerBound),
    thresholdBpm: rideThresholdHr(situation)?.bpm,
  };
}
