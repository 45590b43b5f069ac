import { MINUTE_S } from "../../domain/measures/units.ts";
import { formatDuration } from "../../text/format.ts";
import { wordsIn } from "../../text/words.ts";
import type { ChartOptions, PowerCurveData } from "./data.ts";
import { draw } from "./draw.ts";
import { BASELINE, COLOURS, legend, line, MARGINS, TEXT, valueAxis } from "./style.ts";

const lengthOf = (durationS: number): string => (durationS < MINUTE_S ? `${durationS}s` : formatDuration(durationS));

/** The best power over each length of time, of late and ever. */
export function powerCurveChart({ recentDays, points }: PowerCurveData, options: ChartOptions): string {
  const words = wordsIn(options.language);
  const [recent, ever] = [`${words("chart.lastDays", { days: recentDays })} (W)`, words("chart.ever")];
  const option = {
    grid: { ...MARGINS, left: 44 },
    legend: legend([recent, ever]),
    xAxis: {
      type: "category",
      data: points.map(({ durationS }) => lengthOf(durationS)),
      boundaryGap: false,
      axisLabel: TEXT,
      ...BASELINE,
    },
    yAxis: valueAxis({ scale: true }),
    series: [
      line(
        ever,
        COLOURS.ink,
        points.map(({ everW }) => everW),
        { lineStyle: { width: 1.2 } },
      ),
      line(
        recent,
        COLOURS.violet,
        points.map(({ recentW }) => recentW),
        { symbol: "circle", showAllSymbol: true },
      ),
    ],
  };
  return draw(words("chart.titles.power"), 222, option, options);
}
