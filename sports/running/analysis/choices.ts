import type { Choice, Question } from "../../../src/domain/analysis.ts";
import { HOUR_S } from "../../../src/domain/units.ts";
import { hotWeatherPaces } from "./heat.ts";
import type { Study } from "./study.ts";

export type Option = Omit<Choice, "letter">;
export type Asker = (study: Study) => Question | undefined;

/** There is one question for each cause, so the cause is its id. */
export function question(id: string, text: string, options: readonly Option[]): Question {
  const choices = [...options, { text: "other" }].map((option, index) => ({
    letter: "abcdefgh".charAt(index),
    ...option,
  }));
  return { id, text, choices };
}

export function heatOption(text: string, study: Study, credit = "Easing off in the heat is good judgment"): Option {
  const advice = `${credit}, and says nothing against fitness. ${hotWeatherPaces(study)} (heat-pace).`;
  return { text, effect: { kind: "heat" }, advice };
}

export function fuelOption(text: string, { rules, whole }: Study): Option {
  const { from_g_per_h, to_g_per_h, gel_g } = rules["long-run-fuel"];
  const everyMin = Math.round((60 * gel_g) / from_g_per_h / 5) * 5;
  const gels = Math.max(1, Math.floor(((whole.durationS / HOUR_S) * 60 - 10) / everyMin));
  const advice = `Rehearse fuelling on the next long run: eat 2 to 3 hours before, then take a ${gel_g} g gel with water every ${everyMin} minutes (about ${from_g_per_h} g an hour; ${gels} for a run this long). Once that sits well, build to ${to_g_per_h} g an hour (long-run-fuel).`;
  return { text, advice };
}

export const PAIN: Option = {
  text: "Pain, or feeling unwell",
  advice: "Ask where and how bad, and record it with log_health before any more coaching (ask-first).",
};

export const TIRED: Option = {
  text: "Tired legs, or poor sleep",
  advice: "One heavy day is no trend. Keep the next two days easy, and make nothing up (ask-first).",
};
