import type {
  ActivityDetail,
  ActivityFacts,
  Length,
  SourceRecord,
  SportName,
} from "../../../src/domain/activity/activity.ts";
import { isOnFoot } from "../../../src/domain/activity/sport-names.ts";
import { swimFacts } from "../../../src/domain/activity/swim-facts.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import { FOOT_M, HOUR_S, KM_M, MILE_M, MINUTE_S, POUND_KG, YARD_M } from "../../../src/domain/measures/units.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import { detailWith } from "../../recording.ts";
import { measured, withoutUnknowns } from "../reading.ts";
import { type Clock, instantOf, numberWithin } from "../xml/values.ts";
import { SOURCE, type Zones } from "./days.ts";
import type { Attributes, Tag } from "./scanner.ts";

/** HealthKit's units, each in metres, seconds, kilograms, beats a minute, watts or percent. */
const UNITS = {
  length: { m: 1, km: KM_M, cm: 0.01, mm: 0.001, mi: MILE_M, yd: YARD_M, ft: FOOT_M, in: FOOT_M / 12 },
  time: { s: 1, sec: 1, ms: 0.001, min: MINUTE_S, hr: HOUR_S, h: HOUR_S, d: 24 * HOUR_S },
  mass: { kg: 1, g: 0.001, lb: POUND_KG, oz: POUND_KG / 16, st: 14 * POUND_KG },
  rate: { "count/min": 1, "count/s": MINUTE_S, Hz: MINUTE_S },
  power: { W: 1, kW: 1000 },
  count: { count: 1 },
  share: { "%": 1 },
} satisfies Record<string, Record<string, number>>;

export type Dimension = keyof typeof UNITS;

const LARGEST = 1e9;

/** Undefined when the value is no number, or the unit is not one of this dimension. */
export function amountOf(dimension: Dimension, value: string | undefined, unit = ""): number | undefined {
  const units: Partial<Record<string, number>> = UNITS[dimension];
  const [amount, size] = [numberWithin(value, 0, LARGEST), units[unit]];
  return amount === undefined || typeof size !== "number" ? undefined : amount * size;
}

const SPORTS = new Map<string, SportName>([
  ["Running", "running"],
  ["Cycling", "cycling"],
  ["HandCycling", "cycling"],
  ["Swimming", "swimming"],
  ["Walking", "walking"],
  ["Hiking", "hiking"],
  ["TraditionalStrengthTraining", "strength"],
  ["FunctionalStrengthTraining", "strength"],
]);

/** The statistic that holds each sport's distance. In a triathlon, it is all that tells the legs apart. */
const DISTANCES = new Map<SportName, string>([
  ["swimming", "DistanceSwimming"],
  ["cycling", "DistanceCycling"],
  ["running", "DistanceWalkingRunning"],
]);

/** A sport that has no name here keeps Apple's word for it, such as "cross country skiing". */
export function sportOf(type: string): { sport: SportName; name?: string } {
  const sport = SPORTS.get(type);
  if (sport || type === "Other") return { sport: sport ?? "other" };
  return { sport: "other", name: type.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase() };
}

/** A workout, or one step or leg of it. */
interface Part {
  attributes: Attributes;
  statistics: Map<string, Attributes>;
}

type Figures = Pick<ActivityFacts, "durationS" | "elapsedS" | "distanceM" | "avgHr" | "maxHr">;

/** By HealthKit's number for a stroke style. */
const STROKES: Partial<Record<string, Length["stroke"]>> = { 2: "free", 3: "back", 4: "breast", 5: "fly", 6: "kick" };
const OPEN_WATER = "2";

/** Far above any real workout. It keeps one that never closes from filling the memory. */
const MOST_CHILDREN = 2000;

/** One `Workout` element, fed its tags in order. */
export class Workout {
  /** True once a figure was there and could not be read. */
  hasUnreadFigure = false;
  readonly #whole: Part;
  readonly #clock: Clock;
  readonly #steps: Part[] = [];
  readonly #metadata: Attributes = {};
  readonly #timerEvents: Attributes[] = [];
  /** Lap events by their date, each with its own metadata. A step repeats those of the whole. */
  readonly #laps = new Map<string, Attributes>();
  #step: Part | undefined;
  /** The event whose children are being read. */
  #event: Attributes | undefined;

  constructor(attributes: Attributes, clock: Clock) {
    this.#whole = { attributes, statistics: new Map() };
    this.#clock = clock;
  }

  take({ name, isEmpty, attributes: read }: Tag): void {
    if (name === "/WorkoutActivity") this.#step = undefined;
    else if (name === "/WorkoutEvent") this.#event = undefined;
    else if (name === "WorkoutActivity") {
      const step = { attributes: read(), statistics: new Map() };
      if (this.#steps.length < MOST_CHILDREN) this.#steps.push(step);
      this.#step = isEmpty ? undefined : step;
    } else if (name === "WorkoutStatistics") {
      const [attributes, { statistics }] = [read(), this.#step ?? this.#whole];
      const type = attributes.type?.replace("HKQuantityTypeIdentifier", "") ?? "";
      if (statistics.size < MOST_CHILDREN) statistics.set(type, attributes);
    } else if (name === "MetadataEntry") this.#takeMetadata(read());
    else if (name === "WorkoutEvent") this.#takeEvent(read(), isEmpty);
  }

  #takeMetadata({ key = "", value }: Attributes): void {
    if (this.#event && /^HK(SwimmingStrokeStyle|SWOLFScore)$/.test(key)) this.#event[key] = value;
    const isOfWhole = !this.#step && /^HK(TimeZone|IndoorWorkout|ElevationAscended)$/.test(key);
    // In a triathlon, the swim's own step says where it was.
    if (isOfWhole || /^HK(LapLength|SwimmingLocationType)$/.test(key)) this.#metadata[key] ??= value;
  }

  #takeEvent(event: Attributes, isEmpty: boolean): void {
    const { type = "", date = "" } = event;
    this.#event = isEmpty ? undefined : event;
    if (type.endsWith("TypeLap") && this.#laps.size < MOST_CHILDREN && !this.#laps.has(date))
      this.#laps.set(date, event);
    if (/Type(Pause|Resume)$/.test(type) && !this.#step && this.#timerEvents.length < MOST_CHILDREN)
      this.#timerEvents.push(event);
  }

  /** In a pool each lap event is a length. Its SWOLF score is its seconds plus its strokes. */
  #lengthsFrom(fromS: number, spanS: number): Length[] {
    const lengths = [...this.#laps.values()].flatMap((lap) => {
      const startS = (this.#clock.read(lap.date) ?? Number.NaN) - fromS;
      const durationS = round(amountOf("time", lap.duration, lap.durationUnit ?? "min") ?? 0, 2);
      const strokes = measured(round((numberWithin(lap.HKSWOLFScore, 0, LARGEST) ?? 0) - durationS));
      const stroke = STROKES[lap.HKSwimmingStrokeStyle ?? ""];
      return durationS > 0 && startS >= 0 && startS < spanS
        ? withoutUnknowns({ startS, durationS, stroke, strokes })
        : [];
    });
    return lengths.toSorted((a, b) => a.startS - b.startS);
  }

  /** One record, or one for each leg of a triathlon. None when the workout has no start or no length. */
  records(zones: Zones): SourceRecord[] {
    const type = this.#whole.attributes.workoutActivityType?.replace("HKWorkoutActivityType", "") ?? "Other";
    const legs = (type === "SwimBikeRun" ? this.#steps : []).flatMap((leg) => {
      const sport = [...DISTANCES].find(([, distance]) => leg.statistics.has(distance))?.[0];
      return sport ? this.#recordOf(leg, { sport }, zones) : [];
    });
    return legs.length > 0 ? legs : this.#recordOf(this.#whole, sportOf(cleanName(type) ?? "Other"), zones);
  }

  #recordOf(part: Part, { sport, name }: ReturnType<typeof sportOf>, zones: Zones): SourceRecord[] {
    const startS = this.#clock.read(part.attributes.startDate);
    const figures = this.#figuresOf(part, sport);
    if (startS === undefined || !figures) return [];
    const start = instantOf(startS);
    // The printed offset is the phone's on the day of the export, and says nothing of where the workout was.
    const timeZone = zones.named(this.#metadata.HKTimeZone);
    const steps = isOnFoot(sport) ? this.#statistic(part, "StepCount", "sum", "count") : undefined;
    const power = sport === "cycling" ? "CyclingPower" : "RunningPower";
    const isWhole = part === this.#whole;
    const [climb, climbUnit] = (isWhole && this.#metadata.HKElevationAscended?.split(/\s/)) || [];
    const isOpenWater = sport === "swimming" && this.#metadata.HKSwimmingLocationType === OPEN_WATER;
    const terrain = isOpenWater ? "open-water" : this.#metadata.HKIndoorWorkout === "1" ? "indoor" : undefined;
    const [pool, poolUnit] = this.#metadata.HKLapLength?.split(/\s/) ?? [];
    const strokes = this.#statistic(part, "SwimmingStrokeCount", "sum", "count");
    const facts: ActivityFacts = withoutUnknowns({
      sport,
      date: zones.dayAt(startS, timeZone),
      start,
      localStart: timeZone && zones.wallClockAt(startS, timeZone),
      name,
      ...figures,
      ascentM: measured(round(this.#amount("length", climb, climbUnit))),
      avgCadenceSpm: measured(round(((steps ?? 0) * MINUTE_S) / figures.durationS)),
      avgPowerW: measured(round(this.#statistic(part, power, "average", "power"))),
      terrain,
      ...swimFacts({ sport, terrain }, amountOf("length", pool, poolUnit), strokes),
    });
    const lengths = facts.poolLengthM ? this.#lengthsFrom(startS, figures.elapsedS ?? figures.durationS) : [];
    const recorded = isWhole ? this.#detailOf(startS, sport) : undefined;
    const detail = lengths.length > 0 ? { laps: [], ...recorded, lengths } : recorded;
    return [{ source: SOURCE, key: `${start}/${sport}`, origin: "summary", facts, ...(detail && { detail }) }];
  }

  #figuresOf(part: Part, sport: SportName): Figures | undefined {
    const { startDate, endDate, duration, durationUnit = "min", totalDistance, totalDistanceUnit } = part.attributes;
    const elapsedS = measured((this.#clock.read(endDate) ?? Number.NaN) - (this.#clock.read(startDate) ?? Number.NaN));
    const durationS = measured(round(this.#amount("time", duration, durationUnit), 2)) ?? elapsedS;
    if (durationS === undefined) return undefined;
    const distances = [...part.statistics.keys()].filter((type) => type.startsWith("Distance"));
    const distance = distances.find((type) => type === DISTANCES.get(sport)) ?? distances[0] ?? "";
    const distanceM =
      this.#statistic(part, distance, "sum", "length") || this.#amount("length", totalDistance, totalDistanceUnit);
    return withoutUnknowns({
      durationS,
      elapsedS,
      distanceM: measured(round(distanceM, 2)),
      avgHr: measured(round(this.#statistic(part, "HeartRate", "average", "rate"))),
      maxHr: measured(round(this.#statistic(part, "HeartRate", "maximum", "rate"))),
    });
  }

  /** The steps of an interval workout are its laps. Segment events overlap, and are not. */
  #detailOf(fromS: number, sport: SportName): ActivityDetail | undefined {
    if (this.#steps.length < 2) return undefined;
    const laps = this.#steps.flatMap((step) => {
      const [startS, figures] = [this.#clock.read(step.attributes.startDate), this.#figuresOf(step, sport)];
      return startS !== undefined && figures ? { startS: startS - fromS, ...figures } : [];
    });
    const pauses = this.#timerEvents.flatMap((event, at) => {
      const before = this.#timerEvents[at - 1];
      if (!event.type?.endsWith("Resume") || !before?.type?.endsWith("Pause")) return [];
      const [startS = Number.NaN, endS = Number.NaN] = [this.#clock.read(before.date), this.#clock.read(event.date)];
      return endS > startS ? { startS: startS - fromS, durationS: endS - startS } : [];
    });
    return detailWith(laps, undefined, pauses);
  }

  #statistic({ statistics }: Part, type: string, figure: string, dimension: Dimension): number {
    const statistic = statistics.get(type);
    return this.#amount(dimension, statistic?.[figure], statistic?.unit);
  }

  /** 0 when it is absent or unreadable, which `measured` turns into unknown. */
  #amount(dimension: Dimension, value: string | undefined, unit: string | undefined): number {
    const amount = amountOf(dimension, value, unit);
    if (value && amount === undefined) this.hasUnreadFigure = true;
    return amount ?? 0;
  }
}
