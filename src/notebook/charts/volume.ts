import { round } from "../../domain/numbers.ts";
import { HOUR_S, unitLengthM } from "../../domain/units.ts";
import { WORDS } from "../words/words.ts";
import { type ChartOptions, PHONE_WIDTH, type VolumeData } from "./data.ts";
import { draw } from "./draw.ts";
import { COLOURS, dayAxis, legend, MARGINS, PHASE_COLOURS, valueAxis } from "./style.ts";
import { CHART_WORDS } from "./words.ts";

const PALE = 0.42;
const PHASE_LABEL_WIDTH = 88;

/** Each week's plan is a pale bar in its phase's colour, which fills as the running is done. */
export function volumeChart({ byTime, weeks }: VolumeData, options: ChartOptions): string {
  const words = CHART_WORDS[options.language];
  const phaseNames = WORDS[options.language].week.phases;
  const inUnits = (amount: number): number => round(amount / (byTime ? HOUR_S : unitLengthM(options.units)), 2);
  const unit = byTime ? "h" : options.units === "imperial" ? "mi" : "km";
  const phases = [...new Set(weeks.map(({ phase }) => phase))];
  const phaseRows = Math.ceil(phases.length / Math.floor((options.width ?? PHONE_WIDTH) / PHASE_LABEL_WIDTH));
  const bars = (name: string, key: "planned" | "done", opacity: number): object => ({
    type: "bar",
    name,
    barGap: "-100%",
    barCategoryGap: "22%",
    barMaxWidth: 36,
    itemStyle: { color: COLOURS.ink, opacity, borderRadius: [3, 3, 0, 0] },
    data: weeks.map((week) => ({
      value: week[key] ? inUnits(week[key]) : null,
      itemStyle: { color: PHASE_COLOURS[week.phase] },
    })),
  });
  const [planned, done] = [`${words.planned} (${unit})`, words.done];
  const starts = weeks.map(({ start }) => start);
  const option = {
    grid: { ...MARGINS, bottom: MARGINS.bottom + 4 + 24 * phaseRows },
    legend: [
      legend([planned, done], { icon: "roundRect" }),
      legend(
        phases.map((phase) => phaseNames[phase]),
        { top: 208, itemGap: 12 },
      ),
    ],
    xAxis: dayAxis(starts, options, { boundaryGap: true }),
    yAxis: valueAxis(),
    series: [
      bars(planned, "planned", PALE),
      bars(done, "done", 1),
      // A legend names only series.
      ...phases.map((phase) => ({ type: "line", name: phaseNames[phase], color: PHASE_COLOURS[phase], data: [] })),
    ],
  };
  return draw(words.titles.volume, 210 + 24 * phaseRows, option, options);
}
