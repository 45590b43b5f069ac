import type { z } from "zod";
import type { Conditions } from "../../domain/measures/conditions.ts";
import { parseDistanceM } from "../../domain/measures/quantities.ts";
import { Refusal } from "../../domain/refusal.ts";
import { message } from "../../text/message.ts";
import { wordsIn } from "../../text/words.ts";
import { parsed } from "./fields.ts";

function within(value: number | undefined, low: number, high: number): number | undefined {
  return value !== undefined && value >= low && value <= high ? value : undefined;
}

function parseTemperatureC(text: string): number | undefined {
  const [, amount, unit] = /^(-?\d+(?:[.,]\d+)?) ?°? ?([cf])$/.exec(text.normalize("NFKC").trim().toLowerCase()) ?? [];
  const degrees = Number(amount?.replace(",", "."));
  return within(unit === "f" ? (degrees - 32) / 1.8 : degrees, -50, 55);
}

function parseHumidityShare(text: string): number | undefined {
  return within(Number(/^(\d+(?:\.\d+)?) ?%$/.exec(text.trim())?.[1]) / 100, 0, 1);
}

const temperatureC = parsed(parseTemperatureC, wordsIn()("allowed.temperature"));

export const waterC = parsed(
  (text) => within(parseTemperatureC(text), 0, 40),
  'a water temperature from 0C to 40C, such as "18C" or "65F"',
);

/** A tool that takes these shows their units in its description, which costs less than a description on each. */
export const conditionFields = {
  temperature: temperatureC.optional(),
  dew_point: temperatureC.optional(),
  humidity: parsed(parseHumidityShare, wordsIn()("allowed.humidity")).optional(),
  altitude: parsed((text) => within(parseDistanceM(text), 0, 6000), wordsIn()("allowed.altitude")).optional(),
};

/** Undefined when none was stated. `names` is what a refusal calls the fields. */
export function conditionsOf(
  fields: z.output<z.ZodObject<typeof conditionFields>>,
  names = { temperature: "temperature", dewPoint: "dew_point", humidity: "humidity" },
): Conditions | undefined {
  const { temperature, dew_point, humidity, altitude } = fields;
  const invalid = (fault: "both" | "no-temperature" | "dew-point"): Refusal =>
    new Refusal("invalid_argument", message(`conditions.${fault}`, names), message(`conditions.${fault}-fix`, names));
  if (dew_point !== undefined && humidity !== undefined) throw invalid("both");
  if (temperature === undefined && (dew_point ?? humidity) !== undefined) throw invalid("no-temperature");
  if (temperature !== undefined && dew_point !== undefined && dew_point > temperature + 0.5) throw invalid("dew-point");
  if (temperature === undefined && altitude === undefined) return undefined;
  return { temperatureC: temperature, dewPointC: dew_point, humidityShare: humidity, altitudeM: altitude };
}
