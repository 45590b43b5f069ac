import { expect, onTestFinished, test } from "vitest";
import { benchAthlete } from "../bench/athlete.ts";
import { saidTwice } from "../bench/sizes/said-twice.ts";
import { chatsOf, sizeBudgets } from "../bench/sizes/size-budgets.ts";
import { tools } from "../src/tools/registry.ts";
import { temporaryFolder } from "./support/folders.ts";

// The benchmark holds ten years of data to the same budgets.
test("the size budgets hold on four months of data, and in a runner's and a triathlete's peak week", async () => {
  const athlete = await benchAthlete(temporaryFolder(), 120);
  onTestFinished(() => athlete.coach.store.close());
  const chats = await chatsOf(athlete, () => temporaryFolder());

  expect(sizeBudgets(chats).filter(({ met }) => !met)).toEqual([]);
  const uncalled = tools.map(({ name }) => name).filter((name) => !chats.tenYears.some(({ tool }) => tool === name));
  expect(uncalled.toSorted()).toEqual(["check_connections", "erase_data", "export_data", "import_files"]);
  const days = chats.triathlete.flatMap(({ tool, reply }) => (tool === "check_in" ? JSON.parse(reply).today : []));
  const doubles = days.filter(({ workouts }) => workouts?.length === 2);
  expect(new Set(doubles.map(({ workouts }) => "brick" in workouts[0]))).toEqual(new Set([true, false]));
});

test("a sentence in two fields of a result is found", () => {
  const sentence = "Eat and drink what you will have in the race itself.";
  const reply = JSON.stringify({ summary: `Long ride. ${sentence}`, notes: [{ text: sentence }], day: "Sat" });
  expect(saidTwice({ tool: "get_plan", args: {}, reply })).toEqual(["get_plan: summary and notes"]);
});
