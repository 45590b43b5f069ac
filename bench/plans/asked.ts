import type { Situation } from "../../src/domain/situation.ts";
import { REFERENCE_ATHLETES } from "../../test/support/athletes/reference-athletes.ts";
import { seededAthlete, seededGoalRunner } from "../../test/support/athletes/seeded-athletes.ts";
import { REFERENCE_TRAIL_RUNNERS, seededTrailRunner } from "../../test/support/athletes/trail-athletes.ts";

/** A number is a seed, `g` before it a goal runner's, and `u` a trail runner's. */
function seeded(name: string): Situation | undefined {
  const [, goal, seed] = /^([gu]?)(\d+)$/.exec(name) ?? [];
  return seed === undefined
    ? undefined
    : ({ g: seededGoalRunner, u: seededTrailRunner }[goal ?? ""] ?? seededAthlete)(Number(seed));
}

function refuse(why: string): never {
  console.error(`${why} Give a seed, or one of: ${Object.keys(REFERENCE_ATHLETES).join(", ")}.`);
  process.exit(2);
}

/** A bare word is taken as text. */
function parseValue(text: string): unknown {
  return /^[a-z]/i.test(text) && !["true", "false"].includes(text) ? text : JSON.parse(text);
}

/** The athletes that the command line names, each changed by its `field=value` arguments. */
export function athletesAskedFor(usual: readonly string[]): [name: string, situation: Situation][] {
  const words = process.argv.slice(2);
  const fields = words.flatMap((word) => {
    const [, field, value = ""] = /^(\w+)=(.+)$/s.exec(word) ?? [];
    return field ? [[field, parseValue(value)]] : [];
  });
  const given = words.filter((word) => !word.includes("="));
  const names = given.length > 0 ? given : usual;
  if (names.length === 0) refuse("No athlete was named.");
  return names.map((name) => {
    const situation = seeded(name) ?? REFERENCE_ATHLETES[name] ?? REFERENCE_TRAIL_RUNNERS[name];
    if (!situation?.athlete) refuse(`No reference athlete is called ${name}.`);
    return [name, { ...situation, athlete: { ...situation.athlete, ...Object.fromEntries(fields) } }];
  });
}
