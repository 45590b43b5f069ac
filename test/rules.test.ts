import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { running } from "../sports/running/index.ts";
import { RUNNING_RULES } from "../sports/running/rules.ts";
import { openGuides } from "../src/coach/guides.ts";
import { LOAD_RULES } from "../src/domain/activity/load.ts";
import { HEART_RATE_RULES } from "../src/domain/athlete/heart-rate.ts";
import { addDays } from "../src/domain/measures/calendar.ts";
import { range } from "../src/domain/measures/numbers.ts";
import { createRuleBook, type RuleShape } from "../src/domain/rules.ts";
import { tools } from "../src/tools/registry.ts";
import { hard, race, week, written } from "./sports/running/written-plans.ts";
import { anySituation, draftFor, history, packagedRules, run, TODAY } from "./support/athletes.ts";
import { testCoach } from "./support/coach.ts";
import { temporaryFolder } from "./support/folders.ts";

const ROOT = join(import.meta.dirname, "..");
const SKILLS = join(ROOT, ".agents/skills");
const sourceFiles = ["src", "sports"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => join(ROOT, folder, file)),
);
const shapesIn = async (file: string): Promise<RuleShape[]> => {
  const names = readFileSync(file, "utf8").match(/(?<=const )\w+_RULES(?= = \{)/g) ?? [];
  const exported = names.length > 0 ? await import(file) : {};
  return names.map((name) => exported[name]);
};
const SHAPES = (await Promise.all(sourceFiles.map(shapesIn))).flat();
const declared = SHAPES.flatMap((shape) => Object.entries(shape));
const ids = declared.map(([id]) => id);
const guides = openGuides(SKILLS).list();

/** The source without its comments and its declarations of rule shapes. */
const sources = sourceFiles
  .map((file) => readFileSync(file, "utf8"))
  .map((text) => text.replace(/const \w+_RULES = \{[\s\S]*?\} as const|\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, ""));

describe("code and Markdown", () => {
  test("have the same rules and numbers, all valid", () => {
    const names = (rules: [string, readonly string[]][]) =>
      rules.flatMap(([id, numbers]) => [id, ...numbers.map((name) => `${id}.${name}`)]).sort();
    expect(names(declared)).toEqual(
      names(Object.entries(packagedRules).map(([id, numbers]) => [id, Object.keys(numbers)])),
    );
    for (const shape of SHAPES) expect(() => createRuleBook(packagedRules).numbers(shape)).not.toThrow();
  });

  test("every section of a rule file is a rule, and cites only numbers that exist", () => {
    const pages = guides.filter(({ kind, skill }) => kind === "reference" && skill.startsWith("coaching-rules"));
    expect(pages.flatMap(({ text }) => text.match(/(?<=^## ).*/gm) ?? []).sort()).toEqual(ids.toSorted());
    const rules = guides.filter(({ kind }) => kind === "rule");
    const unknown = rules.flatMap(({ topic, text, numbers = {} }) => {
      // `ride-needs` explains the numbers of `short-ride-needs` and its kin once for them all.
      const kin = topic.endsWith("-needs") ? rules.filter((rule) => rule.topic.endsWith("-needs")) : [];
      const known = [numbers, ...kin.map((rule) => rule.numbers ?? {})].flatMap(Object.keys);
      return (text.match(/(?<=`)[a-z]+(_[a-z\d]+)+(?=`)/g) ?? [])
        .filter((name) => !known.includes(name) && !tools.some((tool) => tool.name === name))
        .map((name) => `${topic}: ${name}`);
    });
    expect(unknown).toEqual([]);
  });

  test("every running rule gives its evidence", () => {
    const bare = guides.filter(({ topic, text }) => topic in RUNNING_RULES && !text.includes("**Evidence.**"));
    expect(bare).toEqual([]);
  });

  test("every rule that a finding can name is in the Markdown", () => {
    const named = sources.flatMap(
      (text) => text.match(/(?<=(\babout[A-Z]\w+\(|\bjudge\(|\brule:)\s*")[a-z-]+(?=")/g) ?? [],
    );
    expect(new Set(named).size).toBeGreaterThan(20);
    expect(ids).toEqual(expect.arrayContaining(named));
  });

  test("every load and heart-rate number is named by the code", () => {
    const numbers = Object.values({ ...LOAD_RULES, ...HEART_RATE_RULES }).flat();
    // The first word may be computed, as the athlete's sex is in `male_exponent`.
    const isNamed = (name: string) =>
      sources.some((text) => text.includes(name) || text.includes(name.replace(/^[a-z]+/, "}")));
    expect(numbers.filter((name) => !isNamed(name))).toEqual([]);
  });

  // Running rules share names such as `aim_share`, so a search of the source would prove nothing.
  test("every running number is read while coaching", () => {
    const unread = new Set(
      Object.entries(RUNNING_RULES).flatMap(([id, names]) => names.map((name) => `${id}.${name}`)),
    );
    const watched = Object.fromEntries(
      Object.entries(packagedRules).map(([id, numbers]) => [
        id,
        new Proxy(numbers, {
          get(target, name) {
            unread.delete(`${id}.${String(name)}`);
            return Reflect.get(target, name);
          },
        }),
      ]),
    );
    const rules = { has: (rule) => rule in watched, numbers: () => watched as never, overridesOf: () => [] };
    const rides = range(10).map((at) => run(addDays(TODAY, at - 10), 30, 120, { sport: "cycling" }));
    const activities = [
      ...history({ weeklyKm: 50, runs: 5, vdot: 50, daysOff: 14 }),
      run(addDays(TODAY, -15), 5, 245),
      ...rides,
    ];
    const atOwnPace = hard({ role: "work", distanceM: 3000, target: { pace: { fastSPerKm: 250, slowSPerKm: 250 } } });
    const byHand = written({ rules, activities, days: [atOwnPace, ...week(160), race(42_195)] });
    running.check?.(byHand.plan, byHand.situation);

    const hearts = [{ thresholdHr: 170 }, { maxHr: 190, restingHr: 50 }, { maxHr: 190 }];
    for (const [at, drawn] of fc.sample(anySituation, { seed: 1, numRuns: 100 }).entries()) {
      if (unread.size === 0) break;
      const situation = {
        ...drawn,
        athlete: { ...drawn.athlete, ...hearts[at % hearts.length] },
        goals: drawn.goals.map((goal) => ({ ...goal, targetTimeS: (goal.distanceM ?? 0) * 0.33 })),
        rules,
      };
      running.fitness?.zones(draftFor(situation).plan.fitness.running, situation);
    }
    expect([...unread]).toEqual([]);
  });
});

async function runner(skillsFolder?: string) {
  const coach = await testCoach({ now: "2027-01-04T08:00:00Z", skillsFolder });
  await coach.call("update_athlete", { weekly_distance: "50km", runs_per_week: 5, longest_run: "15km" });
  await coach.call("set_goal", { name: "Spring", date: "2027-04-25", distance: "marathon", priority: "A" });
  return coach;
}

function skillsWith(from: string, to: string) {
  const folder = temporaryFolder();
  cpSync(SKILLS, folder, { recursive: true });
  const file = join(folder, "coaching-rules-running/references/volume.md");
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  return folder;
}

describe("changing a number", () => {
  const longestKm = async (skillsFolder?: string) => {
    const { summary } = await (await runner(skillsFolder)).call("propose_plan");
    return Number(/longest run of ([\d.]+)km/.exec(summary)?.[1]);
  };

  test("in the Markdown changes the plan", async () => {
    expect(await longestKm()).toBeGreaterThanOrEqual(24);
    expect(await longestKm(skillsWith("  marathon_km: 36", "  marathon_km: 20"))).toBeLessThanOrEqual(20);
  });

  test("to something invalid is refused by name", async () => {
    await expect(longestKm(skillsWith("  marathon_km: 36", "  marathon_km: far"))).rejects.toThrow(
      /long-run-cap.*marathon_km/,
    );
  });

  test("for one athlete shows in the findings, beside the packaged number", async () => {
    const { call } = await runner();
    await call("update_athlete", {
      rule_override: { rule: "enough-preparation", number: "marathon_run_km", value: 40 },
    });
    expect((await call("propose_plan")).findings).toContainEqual(
      expect.objectContaining({ rule: "enough-preparation", own_numbers: ["marathon_run_km 40 (packaged: 24)"] }),
    );
  });
});

test("a stored override of a number that no longer exists is passed over", () => {
  const rules = createRuleBook({ pace: { kept: 1 } }, [{ rule: "pace", number: "gone", value: 2 }]);
  expect([rules.numbers({ pace: ["kept"] }), rules.overridesOf("pace")]).toEqual([{ pace: { kept: 1 } }, []]);
});
