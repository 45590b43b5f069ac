import { datesIn, entryFor } from "../../src/domain/language.ts";
import type { WordingCapability } from "../../src/domain/sport.ts";
import { runningWords } from "./words/index.ts";

export const runningWording: WordingCapability = {
  direction(direction, situation) {
    const words = runningWords(situation);
    const aims = entryFor(words.aims, direction.aim);
    if (!aims || !situation.language) return undefined;
    const { test } = direction;
    const measure =
      test && words.test.measure(test.name ?? words.test.name, datesIn(situation.language).withWeekday(test.date));
    return { ...direction, ...aims, measure: measure ?? aims.measure };
  },
  activityType: (type, situation) => entryFor(runningWords(situation).types, type),
};
