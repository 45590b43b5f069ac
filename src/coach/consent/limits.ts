import { alikeFindings, type Finding, foremost } from "../../domain/plan/finding.ts";
import type { RuleOverride, RuleValues } from "../../domain/rules.ts";
import { type Message, type MessageValue, message } from "../../text/message.ts";
import { ruleTitle } from "../../text/say.ts";
import { quotable, type Request } from "./consent.ts";

/** For a plan that goes past these limits. Every rule is named, with its first few places. */
export function limitsRequest(
  proposalId: string,
  findings: readonly Finding[],
  accepted: readonly { rule: string; reason: string }[],
): Request {
  const limits = alikeFindings(findings).map((alike): Message => {
    const places = foremost(alike).map((finding) => finding.message);
    return message("consent.limit", {
      rule: ruleTitle(alike[0]?.rule ?? ""),
      places,
      more: alike.length - places.length,
    });
  });
  const given = accepted.filter(({ rule }) => findings.some((finding) => finding.rule === rule));
  const reasons = [...new Set(given.map(({ reason }) => quotable(reason)))];
  return {
    paragraphs: [
      message("consent.limits"),
      ...limits,
      ...reasons.map((reason) => message("consent.reason", { reason })),
    ],
    agree: message("consent.limits.agree"),
    facts: [proposalId, findings.map(({ rule, subject, excess }) => [rule, subject, excess])],
  };
}

/** The rules whose numbers are plainly ceilings or floors. A `_from_` number is a threshold, and can cut either way. */
const STRICTER_WHEN: Readonly<Record<string, "lower" | "higher">> = {
  "start-volume": "lower",
  "block-growth": "lower",
  "weekly-growth": "lower",
  "long-run-cap": "lower",
  "long-run-share": "lower",
  "trail-start": "lower",
  "trail-growth": "lower",
  "climb-growth": "lower",
  "days-in-a-row": "lower",
  "two-a-day": "lower",
  "hard-day-count": "lower",
  "easy-share": "higher",
  "red-flag": "higher",
  screening: "higher",
  fever: "higher",
};

/** A number's name means nothing to the athlete, but its last word gives the unit. */
function withUnit(amount: number, name: string): MessageValue {
  const unit = name.split("_").at(-1) ?? "";
  if (unit === "share") return `${Number((amount * 100).toFixed(2))}%`;
  if (unit === "percent") return `${amount}%`;
  if (unit === "multiple") return `${amount}×`;
  if (unit === "days" || unit === "weeks") return message(`consent.${unit}`, { count: amount });
  if (unit === "hours") return `${amount}h`;
  return ["km", "m", "min", "h", "s", "kg", "bpm"].includes(unit) ? `${amount}${unit}` : String(amount);
}

/**
 * For a change to one of the athlete's own numbers. Most numbers can move some limit, as a guess at their fitness does,
 * so only a change that is known to be stricter, or that goes back to the packaged number, needs no yes.
 */
export function overrideRequest(
  { rule, number, value }: { rule: string; number: string; value?: number | undefined },
  held: readonly RuleOverride[],
  packagedRules: RuleValues,
): Request | undefined {
  const packaged = packagedRules[rule]?.[number];
  if (typeof packaged !== "number") return undefined;
  const from = held.find((one) => one.rule === rule && one.number === number)?.value ?? packaged;
  const to = value ?? packaged;
  const stricter = number.includes("_from_") ? undefined : STRICTER_WHEN[rule];
  const isSafe = stricter ? to < from === (stricter === "lower") : to === packaged;
  if (to === from || isSafe) return undefined;

  const shown = (amount: number): MessageValue => withUnit(amount, number);
  const values = { rule: ruleTitle(rule), from: shown(from), to: shown(to), packaged: shown(packaged) };
  return { paragraphs: [message("consent.override", values)], agree: message("consent.override.agree"), facts: rule };
}
