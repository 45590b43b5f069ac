import type { SportZones, ZoneSheet } from "../../domain/ports/sport.ts";
import { capitalise } from "../../text/format.ts";
import type { Words } from "../../text/words.ts";
import { blocks, bullets, inline, type Part, plain, section, table } from "../markdown.ts";

function label(key: string, names: ZoneSheet["names"]): string {
  return plain(capitalise(names?.[key] ?? key.replaceAll("_", " ")));
}

function rows(values: Record<string, string> = {}, names?: ZoneSheet["names"]): string[][] {
  return Object.entries(values).map(([key, value]) => [label(key, names), plain(value)]);
}

/** Among several sports, a heading names its own. */
export function zoneHeading(title: string, { sport }: SportZones, all: readonly SportZones[], words: Words): string {
  return inline([all.length > 1 && words(`sport.${sport}`), title]);
}

export function targetsTitle({ paces, isByPower }: ZoneSheet, words: Words): string {
  return paces ? words(isByPower ? "notebook.zones.power" : "notebook.zones.paces") : words("notebook.zones.efforts");
}

function pacesSection({ fitness, paces, isByPower, efforts, names }: ZoneSheet, heading: string, words: Words): Part {
  const zones = Object.keys({ ...paces, ...efforts });
  const row = (zone: string): string[] => [label(zone, names), plain(paces?.[zone] ?? ""), plain(efforts[zone] ?? "")];
  return section(2, heading, [
    plain(fitness),
    table(
      [
        words("notebook.zones.zone"),
        words(isByPower ? "notebook.zones.power" : "notebook.zones.pace"),
        words("notebook.zones.feel"),
      ],
      zones.map(row),
    ),
  ]);
}

export function zoneSections(sheet: SportZones, all: readonly SportZones[], words: Words): string {
  const headed = (title: string): string => zoneHeading(title, sheet, all, words);
  const { heartRate, equivalentTimes, notes } = sheet;
  return blocks([
    pacesSection(sheet, headed(targetsTitle(sheet, words)), words),
    bullets(notes.map(plain)),
    heartRate &&
      section(2, headed(words("notebook.zones.heartRate")), [
        plain(capitalise(heartRate.anchor)),
        table([words("notebook.zones.zone"), words("notebook.zones.range")], rows(heartRate.zones, sheet.names)),
      ]),
    section(2, headed(words("notebook.zones.equivalents")), [
      table([words("notebook.zones.distance"), words("notebook.zones.time")], rows(equivalentTimes)),
    ]),
  ]);
}
