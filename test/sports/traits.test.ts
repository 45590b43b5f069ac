import { expect, test } from "vitest";
import { traitsOf } from "../../src/domain/activity/sport-traits.ts";
import { presumedMPerS } from "../../src/domain/activity/untimed.ts";
import { ENDURANCE_SPORTS } from "../../src/domain/athlete/trained-sports.ts";
import { usualMPerS } from "../../src/domain/plan/across-sports/usual-speed.ts";
import { roughTimeS } from "../../src/domain/racing/legs.ts";
import { createRuleBook } from "../../src/domain/rules.ts";
import { packagedRules, situationWith } from "../support/athletes.ts";

test.each(ENDURANCE_SPORTS)("every fallback speed of %s follows its one rule", (sport) => {
  const rules = createRuleBook(packagedRules, [{ rule: `${sport}-traits`, number: "usual_km_per_h", value: 18 }]);
  expect(usualMPerS(sport, { ...situationWith({}), activities: [], rules })).toBe(5);
  expect(roughTimeS({ sport, distanceM: 1000 }, rules)).toBe(200);
  expect(presumedMPerS(sport, [], rules)).toBeCloseTo(4.65);
});

test("a sport with no plug-in is like running, at a walker's speed if it is on foot", () => {
  const rules = createRuleBook(packagedRules);
  expect(traitsOf("other", rules)).toEqual(traitsOf("running", rules));
  expect(traitsOf("hiking", rules).usualMPerS * 3.6).toBeCloseTo(5);
  expect(ENDURANCE_SPORTS.filter((sport) => traitsOf(sport, rules).isTransport)).toEqual(["cycling"]);
});
