import { type Dates, LANGUAGE_NAMES, LANGUAGES } from "../../text/language.ts";
import type { NameUnder } from "../../text/message.ts";
import { nameLabelled } from "../../text/words.ts";
import { weekdayAtStart } from "./days.ts";

// Reads back what `pages/athlete.ts` writes, as update_athlete's arguments. Whatever is not recognised is passed on as
// it was typed, so that the tool's own validation says what is wrong with it.

type Field = NameUnder<"notebook.athlete.fields">;

const FIELD_LINE = /^[-*+] +(?! )\**([^*:：]+)[:：]\**(.*)$/;
const NUMBERS: readonly Field[] = [
  "birth_year",
  "max_hr",
  "threshold_hr",
  "aerobic_threshold_hr",
  "resting_hr",
  "max_hard_runs",
  "wanted_runs_per_week",
  "runs_per_week",
];

function argumentOf(field: Field, text: string, calendars: readonly Dates[]): unknown {
  const choice = (word: string): string => nameLabelled("notebook.athlete.values", word) ?? word.toLowerCase();
  const items = text
    .split(/[,、，]/)
    .map((item) => item.trim())
    .filter(Boolean);
  if (NUMBERS.includes(field)) return /^\d+ *(bpm)?$/i.test(text) ? Number.parseInt(text, 10) : text;
  switch (field) {
    case "sex":
    case "units":
    case "ambition":
    case "cross_training":
      return choice(text);
    case "language":
      return LANGUAGES.find((language) => LANGUAGE_NAMES[language].toLowerCase() === text.toLowerCase()) ?? text;
    case "equipment":
    case "avoid":
      return items.map(choice).filter((item) => item !== "none");
    case "long_run_day":
    case "week_start": {
      const found = weekdayAtStart(text, calendars);
      return found?.rest === "" ? found.weekday : text;
    }
    case "availability":
      return items.map((item) => {
        const { weekday = item, rest = "" } = weekdayAtStart(item, calendars) ?? {};
        const terms = rest.split(/[≤()（）·+&/]/).map((term) => term.trim());
        const times = terms.filter((term) => /\d/.test(term));
        const sports = terms.filter((term) => term && !times.includes(term)).map(choice);
        return {
          day: weekday,
          ...(times.length > 0 && { max_time: times.join("/") }),
          ...(sports.length > 0 && { sports }),
        };
      });
    case "training_now":
      return items.flatMap((item) => {
        const [name = "", weekly, ...longest] = item.split(/[()（）/]/).flatMap((part) => part.trim() || []);
        const sport = choice(name);
        return [
          { sport, ...(weekly !== "?" && { weekly_time: weekly ?? "" }) },
          ...longest.map((one) => ({ sport, longest: one })),
        ];
      });
    default:
      return field === "name" ? text : text.replace(/(?<=\d),(?=\d\d?(?!\d))/, ".");
  }
}

/** Undefined for a line that is not a field. A field that was emptied has no `value`. */
export function sheetField(line: string, calendars: readonly Dates[]): { field: string; value?: unknown } | undefined {
  const [, label = "", typed = ""] = FIELD_LINE.exec(line) ?? [];
  const labelled = nameLabelled("notebook.athlete.fields", label.trim());
  const field = labelled === "training_days" ? "availability" : labelled;
  const text = typed
    .replace(/\\(.)/g, "$1")
    .replace(/^\s*—|—\s*$/g, "")
    .trim();
  return field && (/^[-–]?$/.test(text) ? { field } : { field, value: argumentOf(field, text, calendars) });
}
