import { z } from "zod";
import { refusal } from "./refusal.ts";

/** For each rule id, the names of the numbers that the code reads from the rule's Markdown. */
export type RuleShape = Readonly<Record<string, readonly string[]>>;

export type RuleNumbers<Shape extends RuleShape> = {
  readonly [Id in keyof Shape]: Readonly<Record<Shape[Id][number], number>>;
};

/** The front matter of every rule file, by rule id. */
export type RuleValues = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** One of the athlete's own numbers, which replaces the packaged one. */
export interface RuleOverride {
  rule: string;
  number: string;
  value: number;
}

export interface RuleBook {
  has(rule: string): boolean;
  numbers<Shape extends RuleShape>(shape: Shape): RuleNumbers<Shape>;
  /** `aim_share 0.05 (packaged: 0.1)`, for each of the athlete's own numbers in a rule. */
  overridesOf(rule: string): string[];
}

/** A name that ends in `_share` is a fraction; every other number is a count or an amount. */
const SHARE = z.number().min(0).max(1);
const AMOUNT = z.number().min(0).max(100_000);

/** Every call reads the rules, and building a schema costs far more than using it. */
const schemas = new WeakMap<readonly string[], z.ZodType<Record<string, number>>>();

function schemaFor(names: readonly string[]): z.ZodType<Record<string, number>> {
  const schema =
    schemas.get(names) ??
    z.strictObject(Object.fromEntries(names.map((name) => [name, name.endsWith("_share") ? SHARE : AMOUNT])));
  schemas.set(names, schema);
  return schema;
}

/** Most athletes override nothing, so their rule books share what has been validated. */
const validatedPackaged = new WeakMap<RuleValues, Map<RuleShape, unknown>>();

export function createRuleBook(packaged: RuleValues, overrides: readonly RuleOverride[] = []): RuleBook {
  // A stored override can outlive the number that it replaced.
  const ownIn = (rule: string): RuleOverride[] =>
    overrides.filter((override) => override.rule === rule && override.number in (packaged[rule] ?? {}));
  const validated = (overrides.length === 0 && validatedPackaged.get(packaged)) || new Map<RuleShape, unknown>();
  if (overrides.length === 0) validatedPackaged.set(packaged, validated);

  function readRule(rule: string, names: readonly string[]): Record<string, number> {
    const own = Object.fromEntries(ownIn(rule).map(({ number, value }) => [number, value]));
    const parsed = schemaFor(names).safeParse({ ...packaged[rule], ...own }, { jitless: true });
    if (parsed.success) return parsed.data;
    const faults = parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}`.trim());
    throw refusal("invalid_rules", "guide.bad-numbers", {
      rule,
      faults: faults.join("; "),
      names: names.join(", ") || "-",
    });
  }

  return {
    has: (rule) => rule in packaged,
    numbers<Shape extends RuleShape>(shape: Shape): RuleNumbers<Shape> {
      if (!validated.has(shape)) {
        const rules = Object.entries(shape).map(([rule, names]) => [rule, readRule(rule, names)]);
        validated.set(shape, Object.fromEntries(rules));
      }
      return validated.get(shape) as RuleNumbers<Shape>;
    },
    overridesOf: (rule) =>
      ownIn(rule).map(({ number, value }) => `${number} ${value} (packaged: ${String(packaged[rule]?.[number])})`),
  };
}
