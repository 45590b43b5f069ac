import type { Message } from "../../text/message.ts";
import type { Amount } from "../measures/amount.ts";
import type { Day } from "../measures/calendar.ts";
import type { Instant } from "../measures/time-zone.ts";
import { SPORT_NAMES, type SportName } from "./sport-names.ts";

export { SPORT_NAMES, type SportName };

export interface Performance {
  distanceM: number;
  durationS: number;
}

/** The highest mean power over a length of time. */
export interface PowerBest {
  durationS: number;
  watts: number;
}

/** What a power meter got wrong, and for how long. */
export interface PowerFault {
  kind: "spikes" | "dropouts" | "stuck" | "impossible";
  durationS: number;
}

/** Like repetitions of freestyle, one after another. One unbroken swim is a set of one. */
export interface SwimSet extends Performance {
  /** `distanceM` and `durationS` are those of one repetition, on average. */
  count: number;
  /** The mean rest between them. */
  restS: number;
  startS: number;
}

/** What a swim's lengths, laps or track show. */
export interface SwimMeasures {
  /** The time spent swimming, without rests. Absent when the recording does not tell them apart. */
  swimS?: number;
  /** Set when each length was recorded. */
  lengths?: number;
  /** The furthest without a rest. */
  longestM?: number;
  /** Its freestyle: the middle speed of its lengths, and the distance for each stroke of the watch's arm. */
  freeMPerS?: number;
  strokeM?: number;
  /** The fastest unbroken freestyle over each record distance. */
  bests?: Performance[];
  sets?: SwimSet[];
  /** Lengths that the watch failed to count, and those that it counted and were not swum. */
  missedLengths?: number;
  extraLengths?: number;
  /** The distance that GPS jumps added. */
  jumpedM?: number;
}

export interface LiftedSet {
  exercise: string;
  reps: number;
  /** Absent for body weight, or when it is unknown. */
  weightKg?: number;
  /** For a hold, which counts as one repetition. */
  holdS?: number;
  /** Repetitions left in reserve, where the athlete said. */
  reserve?: number;
}

/** What one source says about an activity. An absent field is unknown, never zero. */
export interface ActivityFacts extends Amount {
  sport: SportName;
  /** True when the source names no sport, and this one was inferred from the recording. A named sport takes precedence. */
  sportGuessed?: boolean;
  /** True when the source states no totals, and they were summed from its points. */
  totalsDerived?: boolean;
  /** True when the source gives a distance and no time. `durationS` is then 0, so that sums of time leave it out. */
  untimed?: boolean;
  /** True when the athlete marked its pace as wrong. Time and distance count, but give no best, record or fitness. */
  paceIgnored?: boolean;
  date: Day;
  /** The corrected date, when the source suspects a typo in the year of `date`. */
  likelyDate?: Day;
  start?: Instant;
  /** The wall clock at the start, `YYYY-MM-DDTHH:MM:SS`, where the source itself gives it. */
  localStart?: string;
  /** True when `start` is `localStart` read in the athlete's zone, because the source names no zone. */
  zoneAssumed?: boolean;
  name?: string;
  elapsedS?: number;
  movingS?: number;
  avgHr?: number;
  maxHr?: number;
  /** Steps per minute, counting both feet. */
  avgCadenceSpm?: number;
  /** Turns of the pedals a minute. */
  avgCadenceRpm?: number;
  /** Measured, and never a service's estimate. */
  avgPowerW?: number;
  normalizedPowerW?: number;
  workKj?: number;
  /** Shortest first, found in the streams on import. */
  powerBests?: PowerBest[];
  powerFaults?: PowerFault[];
  /** True when the athlete marked its power as wrong. It then has none, whatever another source says. */
  powerIgnored?: boolean;
  /** True for an e-bike ride. Its time counts, but it gives no fitness or record. */
  assisted?: boolean;
  descentM?: number;
  /** Summed from the recording's heights, where it states no climb. Any source's stated climb takes precedence. */
  summedClimb?: { ascentM: number; descentM: number };
  terrain?: "indoor" | "trail" | "track" | "open-water";
  poolLengthM?: number;
  /** In a swim, as watches count them: those of one arm. */
  strokeCount?: number;
  swim?: SwimMeasures;
  race?: boolean;
  /** Perceived effort, 1 to 10. */
  effort?: number;
  note?: string;
  /** The planned workout that a provider paired it with, or that the watch was following. */
  workoutId?: string;
  /** From a debrief. A run in the heat never marks fitness down. */
  heat?: boolean;
  shoes?: string;
  /** The pair on a service's list, after the service's label. */
  gearId?: string;
  lactateMmolPerL?: number;
  /** The treadmill's settings during the work, as the athlete reported them. */
  beltMPerS?: number;
  inclinePercent?: number;
  carbsGPerH?: number;
  sets?: LiftedSet[];
  /** The fastest unbroken stretches of standard lengths, found in the streams on import. */
  bests?: Performance[];
  /** Stretches that count only as records: lengths that fitness does not use, and those known only from laps. */
  otherBests?: Performance[];
  /** Grade-adjusted `bests`, where hills change them. */
  flatBests?: Performance[];
  /** Multiply the distance by this to get the flat distance at equal effort. */
  gradeMultiple?: number;
  /** Aerobic decoupling: the drop in speed or power per heartbeat from the first half of a long, even effort to the second. */
  decouplingShare?: number;
}

export interface Lap {
  /** Elapsed seconds from the start of the activity. */
  startS: number;
  durationS: number;
  elapsedS?: number;
  distanceM?: number;
  avgHr?: number;
  maxHr?: number;
  /** What ended the lap: the watch at a set distance or time, or the athlete. */
  trigger?: "auto" | "manual";
  /** Set when the watch was following a structured workout. */
  role?: "warmup" | "work" | "recovery" | "cooldown";
  stepIndex?: number;
}

/** One length of a pool, or a rest at the wall. */
export interface Length {
  /** Elapsed seconds from the start of the activity. */
  startS: number;
  durationS: number;
  isRest?: true;
  stroke?: "free" | "back" | "breast" | "fly" | "medley" | "drill" | "kick";
  strokes?: number;
}

/** Parallel samples, with null where a sensor gave nothing. Positions are never kept. */
export interface Streams {
  /** Elapsed seconds from the start, rising. */
  timeS: number[];
  distanceM?: (number | null)[];
  speedMPerS?: (number | null)[];
  hr?: (number | null)[];
  altitudeM?: (number | null)[];
  cadenceSpm?: (number | null)[];
  powerW?: (number | null)[];
}

export interface ActivityDetail {
  laps: Lap[];
  lengths?: Length[];
  streams?: Streams;
  /** Spans with the timer stopped, in elapsed seconds. */
  pauses?: { startS: number; durationS: number }[];
}

/** A device's recording, a summary row from a service or export, or self-reported. */
export type Origin = "device" | "summary" | "athlete";

export interface SourceRecord {
  /** The format or service, as shown to the athlete. */
  source: string;
  /** Names this record within its source, so that reading it again replaces it. */
  key: string;
  origin: Origin;
  /** Read from a corrupt file, so an intact record of the same origin takes precedence. */
  damaged?: true;
  facts: ActivityFacts;
  detail?: ActivityDetail;
}

/** Why an activity is an outlier for this athlete. */
export interface Doubt {
  about: "fast" | "slow" | "far" | "date" | "climb" | "power" | "swim";
  /** For a swim: what does not fit, a sentence more on why, the likely slip, and the argument that mends it. */
  said?: { reason: Message; why?: Message; slip: Message; fix?: string };
  /** The recent race, or the longest activity, that it was compared with. */
  against?: Performance & Pick<ActivityFacts, "date" | "race">;
  usualMPerS?: number;
  /** The athlete's usual heart rate. Set only when this activity's is no higher. */
  usualHr?: number;
  /** The part that is too fast, when the whole is not. */
  stretch?: Performance;
  /** The threshold power that it implies, and the most that the athlete has otherwise shown or said. */
  watts?: number;
  bestW?: number;
  likelyDate?: Day;
}

/** The records of one activity from all sources, merged, with the athlete's corrections applied. */
export interface Activity extends ActivityFacts {
  id: string;
  /** The origin of the best record. */
  origin: Origin;
  sources: string[];
  /** Why the figures cannot be true. Such an activity stays out of fitness, load and volume. */
  suspect?: string;
  /** Why the figures do not fit this athlete. It is worked out on reading, and never stored. */
  doubt?: Doubt;
  /** Its effort cannot explain its speed, so it counts as an e-bike ride. Worked out on reading, as `doubt` is. */
  seemsAssisted?: true;
  /** Set on each leg of a brick or a multisport race. It is worked out on reading, as is `part`. */
  leg?: { follows: boolean; isRace: boolean };
  /** A `whole` is a multisport race in one row. A `repeat` is the same beside its legs, and counts for nothing. */
  part?: "transition" | "whole" | "repeat";
  /** The athlete has confirmed these figures. */
  confirmed?: true;
}

/** A new activity; a new source for a known one; or a record held before, with other figures or the same. */
export type Outcome = "added" | "merged" | "updated" | "unchanged";
