import { IN_RACE_ORDER } from "../../domain/activity/sport-names.ts";
import type { EnduranceSport } from "../../domain/athlete/trained-sports.ts";
import { DEFAULT_SPORT } from "../../domain/athlete/trained-sports.ts";
import { round } from "../../domain/measures/numbers.ts";
import { HOUR_S, unitLengthM } from "../../domain/measures/units.ts";
import type { Phase } from "../../domain/plan/plan.ts";
import { wordsIn } from "../../text/words.ts";
import { type ChartOptions, PHONE_WIDTH, type VolumeData } from "./data.ts";
import { draw } from "./draw.ts";
import { COLOURS, dayAxis, dots, legend, MARGINS, PHASE_COLOURS, valueAxis } from "./style.ts";

const PALE = 0.42;
const AXIS_WIDTH = 48;
const PHASE_LABEL_WIDTH = 88;

const SPORT_COLOURS = { swimming: COLOURS.blue, cycling: COLOURS.teal, running: COLOURS.orange } as const;

/** Hours, stacked by sport. A week that has begun shows what was done, under a mark for its plan. */
function chartBySport({ weeks }: VolumeData, sports: readonly EnduranceSport[], options: ChartOptions): string {
  const words = wordsIn(options.language);
  const hours = (timeS: number): number | null => round(timeS / HOUR_S, 2) || null;
  const bars = (sport: EnduranceSport): object => ({
    type: "bar",
    name: words(`sport.${sport}`),
    stack: "week",
    color: SPORT_COLOURS[sport],
    barCategoryGap: "22%",
    barMaxWidth: 36,
    data: weeks.map(({ planned, done, bySport = [{ sport: DEFAULT_SPORT, plannedS: planned, doneS: done ?? 0 }] }) => {
      const { plannedS = 0, doneS = 0 } = bySport.find((one) => one.sport === sport) ?? {};
      return {
        value: hours(done === undefined ? plannedS : doneS),
        itemStyle: { opacity: done === undefined ? PALE : 1 },
      };
    }),
  });
  const name = `${words("chart.planned")} (h)`;
  const markWidth = Math.min(((options.width ?? PHONE_WIDTH) - AXIS_WIDTH) / weeks.length, 44) * 0.8;
  const option = {
    grid: MARGINS,
    legend: legend([...sports.map((sport) => words(`sport.${sport}`)), name], { icon: "roundRect", itemGap: 10 }),
    xAxis: dayAxis(
      weeks.map(({ start }) => start),
      options,
      { boundaryGap: true },
    ),
    yAxis: valueAxis(),
    series: [
      ...sports.map(bars),
      dots(
        name,
        COLOURS.ink,
        weeks.map(({ planned }) => hours(planned)),
        [markWidth, 2],
        { symbol: "rect", z: 5 },
      ),
    ],
  };
  return draw(words("chart.titles.volume"), 222, option, options);
}

/** Each week's plan is a pale bar in its phase's colour, which fills as the training is done. */
export function volumeChart({ byTime, weeks }: VolumeData, options: ChartOptions): string {
  const sports = IN_RACE_ORDER.filter((sport) =>
    weeks.some(({ bySport }) => bySport?.some((one) => one.sport === sport)),
  );
  if (sports.length > 1) return chartBySport({ byTime, weeks }, sports, options);
  const words = wordsIn(options.language);
  const nameOf = (phase: Phase): string => words(`phase.${phase}`);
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
  const [planned, done] = [`${words("chart.planned")} (${unit})`, words("chart.done")];
  const bandWidth = ((options.width ?? PHONE_WIDTH) - AXIS_WIDTH) / weeks.length;
  // A week that went beyond its plan hides the pale bar, so a line across it shows where that ends.
  const passed = weeks.map(({ planned, done = 0 }) => (planned > 0 && done > planned ? inUnits(planned) : null));
  const planMarks = dots(planned, COLOURS.ink, passed, [Math.min(bandWidth, 44), 3], { symbol: "rect" });
  const starts = weeks.map(({ start }) => start);
  const option = {
    grid: { ...MARGINS, bottom: MARGINS.bottom + 4 + 24 * phaseRows },
    legend: [legend([planned, done], { icon: "roundRect" }), legend(phases.map(nameOf), { top: 220, itemGap: 12 })],
    xAxis: dayAxis(starts, options, { boundaryGap: true }),
    yAxis: valueAxis(),
    series: [
      bars(planned, "planned", PALE),
      bars(done, "done", 1),
      planMarks,
      // A legend names only series.
      ...phases.map((phase) => ({ type: "line", name: nameOf(phase), color: PHASE_COLOURS[phase], data: [] })),
    ],
  };
  return draw(words("chart.titles.volume"), 222 + 24 * phaseRows, option, options);
}
