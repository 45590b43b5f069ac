import { cleanName } from "../../../text/clean-name.ts";
import { median } from "../../measures/numbers.ts";
import type { PlanCell, PlanTable } from "../../ports/plan-table.ts";
import type { ReadText } from "../../ports/sport.ts";
import { Refusal } from "../../refusal.ts";
import type { Situation } from "../../situation.ts";
import { brickIn } from "../../workout/notation/brick.ts";
import { printWorkout } from "../../workout/notation/print.ts";
import { isRestDay, sportNamedIn } from "../../workout/notation/sport-words.ts";
import type { KnownUnit } from "../../workout/notation/vocabulary.ts";
import type { Judge } from "../edits/change.ts";
import { attempt, readText } from "../edits/written.ts";
import { readLegs } from "../edits/written-legs.ts";
import type { Plan } from "../plan.ts";

/** What one cell comes to. A day of rest has nothing in it. */
export interface CellReading {
  workouts: ReadText[];
  /** Why some or all of it is not planned. */
  fault?: string;
  /** Other training that has no length, such as "Cross" or "Gym". */
  unsized: string[];
}

/** Bare numbers this large, with no unit stated, are as likely minutes. */
const USUAL_MINUTES = 20;
/** A stated length and the steps beside it agree within this share. */
const SAME_LENGTH_SHARE = 0.1;
const HALF_DAY = /\b[ap]\.?m\b/i;
const UNIT_NAMES = { km: "kilometres", mi: "miles", min: "minutes" };

/** What the table's bare numbers count, and what to say if it does not say so itself. */
export function unitOf(table: PlanTable, { athlete, format }: Situation): { known: KnownUnit; said?: string } {
  if (table.unit) return { known: { unit: table.unit, from: "table" } };
  const own = table.weeks.flatMap(({ cells }) => cells.flatMap(({ text, length }) => [text, length ?? ""]));
  const texts = [...own, ...table.weeks.map(({ total }) => total?.text ?? "")];
  const [hasKm, hasMiles] = [/(?<!x ?)\b\d+ ?km\b/i, /(?<!x ?)\b\d+ ?(mi|miles)\b/i].map((unit) =>
    texts.some((text) => unit.test(text)),
  );
  const ofCells = hasKm === hasMiles ? undefined : hasKm ? "km" : "mi";
  const unit = ofCells ?? (format.units === "metric" ? "km" : "mi");
  const bare = own
    .flatMap((text) => /^\d+(?:[.,]\d+)?(?=$| ?(?:easy|long|[EL]\b))/i.exec(text)?.[0] ?? [])
    .map(Number.parseFloat)
    .filter(Boolean);
  const mayBeMinutes = (median(bare) ?? 0) >= USUAL_MINUTES && bare.every((value) => value % 5 === 0);
  if (mayBeMinutes || (bare.length > 0 && !ofCells && !athlete.units)) {
    throw new Refusal(
      "needs_answer",
      "The table does not say whether its numbers are kilometres, miles or minutes.",
      `Ask the athlete. Put the unit in a header or a title line, such as "Week (km)"${mayBeMinutes ? "" : ", or set their units with update_athlete"}.`,
    );
  }
  const said = `The table names no unit, so its numbers are read as ${UNIT_NAMES[unit]}, ${ofCells ? "like its other cells" : "the athlete's own unit"}.`;
  return { known: { unit, from: "guess" }, said: bare.length > 0 || unit === "mi" ? said : undefined };
}

function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/^(running|run) ?: */, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Reads the cells of one table, each text once. */
export class CellReader {
  readonly #plan: Pick<Plan, "fitness">;
  readonly #judge: Judge;
  readonly #unit: KnownUnit;
  readonly #read = new Map<string, ReadText | Refusal>();
  /** A workout is written out once, and later cells give only its name. */
  readonly #named = new Map<string, ReadText>();

  constructor(plan: Pick<Plan, "fitness">, judge: Judge, unit: KnownUnit) {
    this.#plan = plan;
    this.#judge = judge;
    this.#unit = unit;
  }

  text(text: string, unit?: PlanCell["unit"]): ReadText | Refusal {
    const key = `${unit} ${text}`;
    const known: KnownUnit = unit ? { unit, from: "table" } : this.#unit;
    const read = this.#read.get(key) ?? attempt(() => readText({ text }, this.#plan, this.#judge, known));
    this.#read.set(key, read);
    return read;
  }

  cell(cell: PlanCell): CellReading {
    const { text, label, length } = cell;
    const isRest =
      (isRestDay(text) && (!length || /\p{L}/u.test(text))) ||
      (label !== undefined && isRestDay(label) && !/\d/.test(text));
    if (isRest) {
      const fault = length && /\p{L}/u.test(text) ? `Its row also gives ${length}, which is left out.` : undefined;
      return { workouts: [], unsized: /\b(rest|off)\b ?[,+&]/i.test(text) ? [text] : [], fault };
    }
    const earlier = this.#named.get(keyOf(text));
    if (earlier && !length) {
      const assumptions = [`"${cleanName(text, 60)}" repeats the workout last written under that name.`];
      return { workouts: [{ ...earlier, assumptions }], unsized: [] };
    }

    const legs = this.#legsOf(cell);
    if (legs) return { workouts: legs, unsized: [] };
    const reading: CellReading = { workouts: [], unsized: [] };
    const parts = sessionsIn(text);
    for (const [at, part] of parts.entries()) {
      const own = at === 0 ? { ...cell, text: part } : { ...cell, text: part, label: undefined, length: undefined };
      const other = sportNamedIn(`${own.label ?? ""} ${part.split(/\sor\s|\(/i)[0]}`);
      const read = this.#session(own, reading);
      if (!(read instanceof Refusal)) reading.workouts.push(read);
      else if (other && (other.sport === "strength" || !/\d/.test(part + (own.length ?? ""))))
        reading.unsized.push(part);
      else reading.fault = read.message.replace(/ At character .*/s, "");
    }
    const [first] = reading.workouts;
    if (!first) return reading;
    const heading = /^(?:(?:running|run) ?: *)?([^\n]+?)(?::(?!\d\d)|\n)/i.exec(text)?.[1];
    if (heading && parts.length === 1)
      for (const name of [heading, first.name ?? heading]) this.#named.set(keyOf(name), first);
    const note = cleanName([first.note, ...reading.unsized, cell.note].filter(Boolean).join("; "), 2000);
    return { ...reading, workouts: reading.workouts.with(0, { ...first, note }), unsized: [] };
  }

  /** Undefined unless the cell is a brick that can be read whole. */
  #legsOf({ text, label, unit, note }: PlanCell): ReadText[] | undefined {
    const whole = /^brick/i.test(label ?? "") ? `Brick: ${text}` : text;
    if (HALF_DAY.test(text) || !brickIn(whole, this.#judge.sports)?.isLinked) return undefined;
    const known: KnownUnit = unit ? { unit, from: "table" } : this.#unit;
    const legs = attempt(() => readLegs({ text: whole }, this.#plan, this.#judge, known));
    if (legs instanceof Refusal) return undefined;
    return legs.map((leg, at) => ({
      ...leg,
      note: cleanName([leg.note, at === 0 && note].filter(Boolean).join("; "), 2000),
    }));
  }

  #firstOf(texts: readonly (string | false | undefined)[], unit: PlanCell["unit"]): ReadText | Refusal {
    const refusals: Refusal[] = [];
    for (const text of texts.filter((one) => typeof one === "string")) {
      const read = this.text(text, unit);
      if (!(read instanceof Refusal)) return read;
      refusals.push(read);
    }
    return refusals.at(-1) ?? this.text("", unit);
  }

  #session({ text: given, label, length, unit }: PlanCell, reading: CellReading): ReadText | Refusal {
    const isOtherSport = label !== undefined && sportNamedIn(label) !== undefined;
    // Another sport's bare number is minutes, unless its own column says otherwise.
    const text = isOtherSport && unit && /^\d+(?:[.,]\d+)?$/.test(given) ? `${given}${unit}` : given;
    const labelled = label ? `${label}: ${text}` : undefined;
    const written = this.#firstOf([labelled, label && `${text} ${label}`, !isOtherSport && text], unit);
    if (!length) return written instanceof Refusal ? this.#amidProse(text, unit, written) : written;
    if (!(written instanceof Refusal)) return this.#within(written, length, labelled ?? text, unit);
    const asHeading = !label && !/^(race )?pace$/i.test(text) && `${text}: ${length}`;
    const ofWords = this.#firstOf([asHeading, `${length} ${label ?? ""} ${text}`], unit);
    if (!(ofWords instanceof Refusal) && ofWords.prescription.quality && ofWords.prescription.steps.length === 1) {
      const said = `"${cleanName(text, 60)}" gives only a type and a length, so all of it is at that effort, with no warm-up.`;
      return { ...ofWords, assumptions: [...ofWords.assumptions, said] };
    }
    if (!(ofWords instanceof Refusal) || sportNamedIn(`${label} ${text}`)?.sport === "strength") return ofWords;
    // The day's length and type still stand, with the words beside them.
    const plain = this.#firstOf(
      [label && `${length} ${label}`, label && `${label}: ${length}`, !isOtherSport && length],
      unit,
    );
    if (plain instanceof Refusal) return plain;
    if (/\d/.test(text))
      reading.fault = `Only its length${label ? " and type are" : " is"} planned, with this as the note.`;
    return label || /\d/.test(text) ? { ...plain, note: text } : { ...plain, name: cleanName(text, 100) };
  }

  /** Words before the first figure name a workout, and words after its last comma describe it. */
  #amidProse(text: string, unit: PlanCell["unit"], refusal: Refusal): ReadText | Refusal {
    if (refusal.code === "needs_answer" || sportNamedIn(text)) return refusal;
    const noted = text.replace(/[,;.] ([^\d,;()]+)$/, " ($1)");
    const read = this.#firstOf([noted, noted.replace(/^(\p{Lu}[\p{L} '-]{2,40}) (?=\d)/u, "$1: ")], unit);
    if (read instanceof Refusal) return refusal;
    const said = read.name ? [`"${read.name}" is no step, and is kept as the workout's name.`] : [];
    return { ...read, assumptions: [...read.assumptions, ...said] };
  }

  /** Where the day's length is more than its steps come to, the rest is easy running around them. */
  #within(steps: ReadText, length: string, text: string, unit: PlanCell["unit"]): ReadText {
    const whole = this.text(length, unit);
    if (whole instanceof Refusal) {
      const said = `"${cleanName(length, 40)}" beside "${cleanName(text, 60)}" is not understood, so the steps are followed.`;
      return { ...steps, assumptions: [...steps.assumptions, said] };
    }
    if (steps.prescription.sport !== whole.prescription.sport) return steps;
    const share =
      steps.prescription.distanceM && whole.prescription.distanceM
        ? steps.prescription.distanceM / whole.prescription.distanceM
        : 1;
    if (Math.abs(share - 1) <= SAME_LENGTH_SHARE) return steps;
    const printed = printWorkout(steps.prescription.steps, this.#judge.situation.format.units);
    const padded =
      share < 1 && steps.prescription.quality && !/WU|CD/.test(printed)
        ? this.text(`${length} incl. (${printed})`, unit)
        : undefined;
    const said = `"${cleanName(text, 60)}" does not come to its row's ${length}, `;
    if (!padded || padded instanceof Refusal)
      return { ...steps, assumptions: [...steps.assumptions, `${said}and its steps are followed.`] };
    return {
      ...steps,
      prescription: padded.prescription,
      assumptions: [...steps.assumptions, `${said}so easy running is put around it.`],
    };
  }
}

/** "AM: 5km, PM: 8km" and "5km + strength" are two sessions. Any other text is one. */
function sessionsIn(text: string): string[] {
  if (/\n\s*[-•*] /.test(text)) return [text];
  const halves = text.split(/(?:^|[\s,;/+]+)[ap]\.?m\.?(?::| -)? +(?=\S)/i).filter((part) => part.trim() !== "");
  if (/^a\.?m\b/i.test(text) && halves.length > 0) return halves;
  const parts = text.split(/ ?[+&;] (?![^(]*\))|\+(?=\p{L}{2})| and |\n/u);
  const others = parts.filter((part) => sportNamedIn(part.split(/\sor\s|\(/i)[0] ?? ""));
  const run = parts.filter((part) => !others.includes(part)).join(text.includes("\n") ? "\n" : " + ");
  return others.length === 0 ? [text] : [run, ...others].map((part) => part.trim()).filter(Boolean);
}
