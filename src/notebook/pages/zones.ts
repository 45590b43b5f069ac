import { capitalise } from "../../domain/format.ts";
import type { ZoneSheet } from "../../domain/sport.ts";
import { blocks, bullets, type Part, plain, section, table } from "../markdown.ts";
import type { Words } from "../words/en.ts";

function label(key: string, names: ZoneSheet["names"]): string {
  return plain(capitalise(names?.[key] ?? key.replaceAll("_", " ")));
}

function rows(values: Record<string, string> = {}, names?: ZoneSheet["names"]): string[][] {
  return Object.entries(values).map(([key, value]) => [label(key, names), plain(value)]);
}

function pacesSection({ fitness, paces, efforts, names }: ZoneSheet, words: Words["zones"]): Part {
  const zones = Object.keys({ ...paces, ...efforts });
  const row = (zone: string): string[] => [label(zone, names), plain(paces?.[zone] ?? ""), plain(efforts[zone] ?? "")];
  return section(2, paces ? words.paces : words.efforts, [
    plain(fitness),
    table([words.zone, words.pace, words.feel], zones.map(row)),
  ]);
}

export function zoneSections(sheet: ZoneSheet, { zones: words }: Words): string {
  const { heartRate, equivalentTimes, notes } = sheet;
  return blocks([
    pacesSection(sheet, words),
    bullets(notes.map(plain)),
    heartRate &&
      section(2, words.heartRate, [
        plain(capitalise(heartRate.anchor)),
        table([words.zone, words.range], rows(heartRate.zones, sheet.names)),
      ]),
    section(2, words.equivalents, [table([words.distance, words.time], rows(equivalentTimes))]),
  ]);
}
