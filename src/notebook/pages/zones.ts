import { capitalise } from "../../domain/format.ts";
import type { ZoneSheet } from "../../domain/sport.ts";
import { blocks, bullets, type Part, plain, section, table } from "../markdown.ts";
import { STRINGS } from "../strings.ts";

const WORDS = STRINGS.zones;

function label(key: string): string {
  return plain(capitalise(key.replaceAll("_", " ")));
}

function rows(values: Record<string, string> = {}): string[][] {
  return Object.entries(values).map(([key, value]) => [label(key), plain(value)]);
}

export function pacesSection({ fitness, paces, efforts }: ZoneSheet): Part {
  const zones = Object.keys({ ...paces, ...efforts });
  const row = (zone: string): string[] => [label(zone), plain(paces?.[zone] ?? ""), plain(efforts[zone] ?? "")];
  return section(2, paces ? WORDS.paces : WORDS.efforts, [plain(fitness), table(WORDS.columns, zones.map(row))]);
}

export function zoneSections(sheet: ZoneSheet): string {
  const { heartRate, equivalentTimes, notes } = sheet;
  return blocks([
    pacesSection(sheet),
    bullets(notes.map(plain)),
    heartRate &&
      section(2, WORDS.heartRate, [
        plain(capitalise(heartRate.anchor)),
        table(WORDS.heartRateColumns, rows(heartRate.zones)),
      ]),
    section(2, WORDS.equivalents, [table(WORDS.equivalentColumns, rows(equivalentTimes))]),
  ]);
}
