import type { WatchWorkout } from "../../../src/domain/workout/watch/watch-workout.ts";
import { onOneLine, printable, signed } from "../../../src/text/device-words.ts";
import { dayLabel } from "./fit-profile.ts";
import { type Round, type Stretch, unrolled } from "./trainer-steps.ts";

// Zwift's workout file. It has no specification: these are the elements of h4l/zwift-workout-file-reference.

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML cannot hold the last two code points of the first plane, even escaped. */
function escaped(text: string): string {
  return printable(text).replace(/[&<>"\ufffe\uffff]/g, (character) => ENTITIES[character] ?? "");
}

function element(
  name: string,
  attributes: Record<string, number | undefined>,
  messages: [atS: number, text: string][],
): string[] {
  const given = Object.entries(attributes).flatMap(([key, value]) => (value === undefined ? [] : `${key}="${value}"`));
  const events = messages.flatMap(([atS, text]) =>
    text ? `  <textevent timeoffset="${atS}" message="${escaped(onOneLine(text))}"/>` : [],
  );
  const opening = `<${name} ${given.join(" ")}`;
  return events.length > 0 ? [`${opening}>`, ...events, `</${name}>`] : [`${opening}/>`];
}

function isSteady(stretch: Stretch | undefined): stretch is Stretch & Required<Pick<Stretch, "power">> {
  return stretch?.power !== undefined && stretch.power[0] === stretch.power[1];
}

/** `PowerLow` is the start, even of a fall. Apps may differ on that in a `Cooldown`, so a fall is always a `Ramp`. */
function stretchLines({ role, durationS: Duration, power, cadenceRpm: Cadence, words }: Stretch): string[] {
  if (!power) return element("FreeRide", { Duration }, [[0, words]]);
  const [start, end] = power;
  if (start === end) return element("SteadyState", { Duration, Power: start, Cadence }, [[0, words]]);
  const name = role === "warmup" && start < end ? "Warmup" : "Ramp";
  return element(name, { Duration, PowerLow: start, PowerHigh: end }, [[0, words]]);
}

/** Only a pair of steady steps can be repeated. */
function roundLines(round: Round): string[] {
  const [on, off, third] = round.stretches;
  if (third || !isSteady(on) || !isSteady(off)) return unrolled([round]).flatMap(stretchLines);
  const attributes = {
    Repeat: round.times,
    OnDuration: on.durationS,
    OnPower: on.power[0],
    OffDuration: off.durationS,
    OffPower: off.power[0],
    Cadence: on.cadenceRpm,
    CadenceResting: off.cadenceRpm,
  };
  return element("IntervalsT", attributes, [
    [0, on.words],
    [on.durationS, off.words],
  ]);
}

export function writeZwo(workout: WatchWorkout, rounds: readonly Round[]): string {
  const { date, language, name, text, note } = workout;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<workout_file>",
    "  <author>Stridebook</author>",
    `  <name>${escaped(dayLabel(date, language) + onOneLine(name))}</name>`,
    `  <description>${escaped(signed([text, note].filter(Boolean).join("\n\n"), workout))}</description>`,
    "  <sportType>bike</sportType>",
    "  <workout>",
    ...rounds.flatMap(roundLines).map((line) => `    ${line}`),
    "  </workout>",
    "</workout_file>",
    "",
  ].join("\n");
}
