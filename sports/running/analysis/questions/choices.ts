import { type Option, option, question } from "../../../../src/domain/activity/debrief/question.ts";
import { HOUR_S } from "../../../../src/domain/measures/units.ts";
import type { Figure, Question } from "../../../../src/domain/ports/analysis.ts";
import { type Message, message, type NameUnder } from "../../../../src/text/message.ts";
import type { Reason } from "../../../../src/text/reasons.ts";
import { hotWeatherPaces } from "../heat.ts";
import type { Study } from "../study.ts";

type Name<Kind extends string> = NameUnder<`analysis.${Kind}`>;

export type Asker = (study: Study) => Question | undefined;

export { option, question };

/** Advice on an answer, with the rule behind it. */
export function tip(name: Name<"tip">, rule: string, values?: Message["values"]): Reason {
  return { rule, text: message(`analysis.tip.${name}`, values) };
}

/** A choice that is only complete with a figure from the athlete. */
export function figureOption(name: Name<"choice">, prompt: Name<"prompt">, figure: Figure, advice?: Reason): Option {
  return option(name, {
    prompt: message(`analysis.prompt.${prompt}`),
    effect: { kind: "needs_figure", figure },
    advice,
  });
}

export function heatOption(name: Name<"choice">, study: Study, cause: "eased" | "drift" | "pulse" = "eased"): Option {
  return option(name, {
    effect: { kind: "heat" },
    advice: tip("heat", "heat-pace", { cause, ...hotWeatherPaces(study) }),
  });
}

export function fuelOption(name: Name<"choice">, { rules, whole }: Study): Option {
  const { from_g_per_h, to_g_per_h, gel_g } = rules["long-run-fuel"];
  const everyMin = Math.round((60 * gel_g) / from_g_per_h / 5) * 5;
  const gels = Math.max(1, Math.floor(((whole.durationS / HOUR_S) * 60 - 10) / everyMin));
  const values = { gel: gel_g, every: everyMin, from: from_g_per_h, to: to_g_per_h, gels };
  return option(name, { advice: tip("fuel", "long-run-fuel", values) });
}

export const PAIN = option("pain", { advice: tip("pain", "ask-first") });
export const TIRED = option("tired", { advice: tip("tired", "ask-first") });
