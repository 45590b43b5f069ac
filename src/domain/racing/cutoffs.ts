import { formatClock } from "../../text/format.ts";
import { type Message, message } from "../../text/message.ts";
import type { Reason } from "../../text/reasons.ts";
import { DAY_S } from "../measures/units.ts";
import type { Cutoff, Station } from "../ports/course.ts";
import type { TimeRange } from "../ports/leg.ts";
import type { RaceRequest } from "../ports/racing.ts";
import { invalid, type Refusal } from "../refusal.ts";
import type { Situation } from "../situation.ts";
import { STAGE_RULES } from "./rules.ts";
import { type Timetable, totalOf } from "./timetable.ts";

interface Gate {
  name: Message | string;
  /** In legs from the start: 1 is the end of the first. */
  place: number;
  cutoffS: number;
  isUsual: boolean;
}

function refused(why: string, { legs }: Timetable): Refusal {
  const example =
    legs.length > 1
      ? '"bike, cutoff 5h30" or "finish, cutoff 15:30"'
      : '"Col, 80km, cutoff 4h30" or "finish, cutoff 17:00"';
  return invalid(
    `stations: ${why}.`,
    `Write a line each, as in ${example}. "5h30" counts from the start, and "15:30" is a time of day, which needs start.`,
  );
}

function placeOf({ name, atM }: Station, timetable: Timetable): number {
  const { legs } = timetable;
  const [only] = legs;
  if (only && legs.length === 1 && atM !== undefined && atM <= only.leg.distanceM) return atM / only.leg.distanceM;
  const word = name.toLowerCase();
  const at = /^finish/.test(word) ? legs.length - 1 : legs.findLastIndex(({ leg }) => leg.endWords?.test(word));
  if (at >= 0 && atM === undefined) return at + 1;
  const allowed =
    legs.length > 1 ? "name a leg or the finish, with no distance" : "be the finish, or have a distance on the course";
  throw refused(`${JSON.stringify(name)} must ${allowed}`, timetable);
}

function elapsedS(cutoff: Cutoff, startS: number | undefined, timetable: Timetable): number {
  if ("elapsedS" in cutoff) return cutoff.elapsedS;
  if (startS === undefined) throw refused("a cut-off is a time of day, and the start is unknown", timetable);
  return (cutoff.clockS - startS + DAY_S) % DAY_S;
}

/** The athlete's own take the place of all the usual ones, since a race that changes one seldom keeps the rest. */
function gatesOf({ stations = [], startS }: RaceRequest, timetable: Timetable): Gate[] {
  const usual = timetable.legs.flatMap(({ leg: { name, cutoffS } }, at) =>
    cutoffS ? { name, place: at + 1, cutoffS, isUsual: true } : [],
  );
  const own = stations
    .map((station): Gate => {
      const { cutoff, stopS, hasCrew, hasDropBag } = station;
      if (!cutoff || (stopS ?? hasCrew ?? hasDropBag) !== undefined)
        throw refused(`for this event ${JSON.stringify(station.name)} takes a cut-off and nothing else`, timetable);
      const place = placeOf(station, timetable);
      const name = timetable.legs[place - 1]?.leg.name ?? station.name;
      return { name, place, cutoffS: elapsedS(cutoff, startS, timetable), isUsual: false };
    })
    .toSorted((a, b) => a.place - b.place);
  for (const [at, { place, cutoffS }] of own.entries()) {
    const before = own[at - 1];
    if (before?.place === place) throw refused("one place has two cut-offs", timetable);
    if (before && before.cutoffS >= cutoffS)
      throw refused(
        `a cut-off at ${formatClock(before.cutoffS)} from the start comes before one at ${formatClock(cutoffS)}`,
        timetable,
      );
  }
  return own.length > 0 ? own : usual;
}

/** Undefined where the way there is mostly guessed. A lone leg's stops are spread along it. */
function arrivalAt(place: number, { legs, finish }: Timetable): TimeRange | undefined {
  const covered = legs.slice(0, Math.ceil(place));
  if (!covered.at(-1)?.paced.time || !(finish || covered.every(({ paced }) => paced.time))) return undefined;
  const parts = covered.flatMap(({ time, pause }) => [time, pause]);
  const { timeS, lowS, highS } = totalOf(legs.length > 1 ? parts.slice(0, -1) : parts);
  const share = Math.min(place, 1);
  return { timeS: timeS * share, lowS: lowS * share, highS: highS * share };
}

/** Rule cut-off-margin. */
export function cutoffsFor(
  request: RaceRequest,
  timetable: Timetable,
  { rules }: Situation,
): { lines: Message[]; warnings: Reason[] } {
  const { warn_share } = rules.numbers(STAGE_RULES)["cut-off-margin"];
  const gates = gatesOf(request, timetable).map((gate) => ({
    ...gate,
    name: gate.place === timetable.legs.length ? message("stage.finish") : gate.name,
    arrival: arrivalAt(gate.place, timetable),
  }));
  const margin = (leftS: number): Message =>
    message("stage.margin", { isLate: leftS < 0, time: { durationS: Math.abs(leftS) } });
  const lines = gates.map(({ name, cutoffS, arrival }) => {
    const cutoff = { durationS: cutoffS };
    if (!arrival) return message("stage.cutoffUnjudged", { name, cutoff });
    return message("stage.cutoff", {
      name,
      cutoff,
      planned: margin(cutoffS - arrival.timeS),
      slow: margin(cutoffS - arrival.highS),
    });
  });
  return {
    lines: gates[0]?.isUsual ? [...lines, message("stage.usualCutoffs")] : lines,
    warnings: gates.flatMap(({ name, cutoffS, arrival }) => {
      if (!arrival || arrival.highS < cutoffS * (1 - warn_share)) return [];
      return {
        rule: "cut-off-margin",
        text: message(arrival.timeS > cutoffS ? "stage.missesCutoff" : "stage.nearCutoff", { name }),
      };
    }),
  };
}
