import { SaxesParser } from "saxes";
import { z } from "zod";
import { mean } from "../../src/domain/numbers.ts";
import type { CourseProfile } from "../../src/domain/racing.ts";
import { isGzip, unpackGzip } from "./gzip.ts";
import { unreadable } from "./reading.ts";
import { decodeText } from "./text.ts";

const EARTH_RADIUS_M = 6_371_009;
/** Heights are averaged over this, since single readings are too noisy for a grade. */
const SMOOTHING_M = 100;
/** With heights for less of the course than this, its hills would be a guess. */
const LEAST_COVERED_SHARE = 0.8;
const OR_STATE_HILLS = "Export the course as GPX with elevation, or state its hills instead.";

const numberWithin = (low: number, high: number): z.ZodType<number> =>
  z.string().trim().min(1).transform(Number).pipe(z.number().min(low).max(high));
const position = z.object({ lat: numberWithin(-90, 90), lon: numberWithin(-180, 180) });
const height = numberWithin(-500, 9000);

type Position = z.output<typeof position>;

function metresBetween(from: Position, to: Position): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine =
    Math.sin(radians(to.lat - from.lat) / 2) ** 2 +
    Math.cos(radians(from.lat)) * Math.cos(radians(to.lat)) * Math.sin(radians(to.lon - from.lon) / 2) ** 2;
  return 2 * EARTH_RADIUS_M * Math.asin(Math.sqrt(Math.min(1, haversine)));
}

/** A track or a route. It remembers only the latest position. */
class Line {
  lengthM = 0;
  readonly #readings = new Map<number, { atM: number; heightM: number }[]>();
  #latest: Position | undefined;

  moveTo(next: Position): void {
    if (this.#latest) this.lengthM += metresBetween(this.#latest, next);
    this.#latest = next;
  }

  /** The way from one segment to the next was not run. */
  lift(): void {
    this.#latest = undefined;
  }

  addHeight(heightM: number): void {
    const stretch = Math.floor(this.lengthM / SMOOTHING_M);
    const readings = this.#readings.get(stretch) ?? [];
    readings.push({ atM: this.lengthM, heightM });
    this.#readings.set(stretch, readings);
  }

  heights(): [atM: number, heightM: number][] {
    return [...this.#readings.values()].map((readings) => [
      mean(readings.map(({ atM }) => atM)) ?? 0,
      mean(readings.map(({ heightM }) => heightM)) ?? 0,
    ]);
  }
}

/** saxes reads no DTD, so an entity that a file declares is never expanded or fetched. */
function parseLine(xml: string): Line {
  const [track, route] = [new Line(), new Line()];
  const parser = new SaxesParser();
  const localName = (name: string): string => name.slice(name.indexOf(":") + 1);
  let [isRoot, text] = [true, ""];
  let pointOf: Line | undefined;

  parser.on("error", ({ message }) => {
    if (/undefined entity/.test(message)) return;
    throw unreadable(isRoot ? "It is not a GPX file." : "The GPX file is damaged or cut short.", OR_STATE_HILLS);
  });
  parser.on("opentag", ({ name, attributes }) => {
    const tag = localName(name);
    if (isRoot && tag !== "gpx") throw unreadable("It is not a GPX file.", OR_STATE_HILLS);
    [isRoot, text] = [false, ""];
    if (tag === "trkseg") track.lift();
    if (tag === "rte") route.lift();
    const at = tag === "trkpt" || tag === "rtept" ? position.safeParse(attributes).data : undefined;
    if (!at) return;
    pointOf = tag === "trkpt" ? track : route;
    pointOf.moveTo(at);
  });
  parser.on("text", (more) => {
    text += more;
  });
  parser.on("closetag", ({ name }) => {
    const tag = localName(name);
    const heightM = tag === "ele" ? height.safeParse(text).data : undefined;
    if (heightM !== undefined) pointOf?.addHeight(heightM);
    if (tag === "trkpt" || tag === "rtept") pointOf = undefined;
  });
  parser.write(xml.trimStart()).close();
  // A file with both draws the course in its track, and keeps only the turns in its route.
  return track.lengthM > 0 ? track : route;
}

/** The heights along a GPX track or route, plain or gzipped. */
export async function readCourse(bytes: Uint8Array): Promise<CourseProfile> {
  const xml = await decodeText(isGzip(bytes) ? await unpackGzip(bytes) : bytes);
  if (xml === undefined) throw unreadable("It is not a GPX file.", OR_STATE_HILLS);
  const line = parseLine(xml);
  const { lengthM } = line;
  if (lengthM === 0) throw unreadable("The GPX file has no track or route.", OR_STATE_HILLS);
  const heights = line.heights();
  const coveredM = (heights.at(-1)?.[0] ?? 0) - (heights[0]?.[0] ?? 0);
  // Some planners write 0 for every height that they do not have.
  if (coveredM < lengthM * LEAST_COVERED_SHARE || heights.every(([, heightM]) => heightM === 0))
    throw unreadable("The GPX file has no elevation for much of the course.", OR_STATE_HILLS);
  return { lengthM, heights };
}
