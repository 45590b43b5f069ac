import { expect, onTestFinished, test } from "vitest";
import { benchAthlete, TEN_YEARS_DAYS } from "../bench/athlete.ts";
import { sizeBudgets, usualExchanges } from "../bench/size-budgets.ts";
import { tools } from "../src/tools/registry.ts";
import { temporaryFolder } from "./support/folders.ts";

test("the size budgets hold on ten years of data", async () => {
  const athlete = await benchAthlete(temporaryFolder(), TEN_YEARS_DAYS);
  onTestFinished(() => athlete.coach.store.close());
  const exchanges = await usualExchanges(athlete);

  expect(sizeBudgets(exchanges).filter(({ met }) => !met)).toEqual([]);
  const uncalled = tools.map(({ name }) => name).filter((name) => !exchanges.some(({ tool }) => tool === name));
  expect(uncalled.toSorted()).toEqual(["check_connections", "erase_data", "export_data", "import_files"]);
});
