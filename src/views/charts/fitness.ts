import { floorTo } from "../../domain/measures/numbers.ts";
import { formatFor } from "../../text/format.ts";
import { wordsIn } from "../../text/words.ts";
import type { ChartOptions, FitnessData } from "./data.ts";
import { draw } from "./draw.ts";
import { band, COLOURS, dayAxis, dots, legend, line, MARGINS, shade, valueAxis } from "./style.ts";

const AXIS_STEP = 5;
const STEPS = [1, 2, 5, 10, 20, 50];

/** The estimate inside its range, with each race as a dot. */
export function fitnessChart(
  { sport, measure, days, shown, latest: latestText }: FitnessData,
  options: ChartOptions,
): string {
  const words = wordsIn(options.language);
  const known = days.flatMap(({ low, high, raceScore }) => [low, high, raceScore]).filter((one) => one !== undefined);
  // Watts spread much wider than a running score, and a swimmer's metres a minute less.
  const spread = Math.max(...known) - Math.min(...known);
  const step = sport ? (STEPS.find((one) => spread <= 4 * one) ?? 100) : AXIS_STEP;
  const [min, max] = [floorTo(Math.min(...known), step), floorTo(Math.max(...known), step) + step];
  const interval = sport ? step : max - min > 4 * AXIS_STEP ? 2 * AXIS_STEP : AXIS_STEP;
  const marks = words(sport ? "chart.tests" : "chart.races");
  const dates = days.map(({ date }) => date);
  const latest = days.findLast(({ score }) => score !== undefined)?.score;
  // Rounded as the caption is, since the locale's formatter takes a half the other way.
  const estimate = `${measure} ${latestText ?? formatFor(options.units, options.language).number(Number(latest?.toFixed(1) ?? 0), 1)}`;
  const [scores, races] = [days.map(({ score }) => score), days.map(({ raceScore }) => raceScore)];
  const ranges = days.map(({ low, high }) => [low, high]);
  const option = {
    grid: { ...MARGINS, right: 28 },
    legend: legend([estimate, shade(words("chart.likely")), ...(races.some(Boolean) ? [marks] : [])]),
    xAxis: dayAxis(dates, options),
    yAxis: valueAxis({ min, max, interval }, shown && ((score) => shown(score).replace(/\/.*/, ""))),
    series: [
      ...band(words("chart.likely"), COLOURS.blue, ranges, 0.2),
      line(estimate, COLOURS.blue, scores),
      dots(marks, COLOURS.red, races, 6, { z: 5 }),
    ],
  };
  return draw(words(`chart.titles.${sport ?? "fitness"}`), 222, option, options);
}
