import { POOL_UNIT_M } from "../../domain/athlete/swim-speed.ts";
import { clamp, weightedMedian } from "../../domain/measures/numbers.ts";
import { HOUR_S, MINUTE_S, unitLengthM } from "../../domain/measures/units.ts";
import { formatClock, formatDuration } from "../../text/format.ts";
import { wordsIn } from "../../text/words.ts";
import { type ActivityData, type ChartOptions, PHONE_WIDTH } from "./data.ts";
import { draw } from "./draw.ts";
import { BASELINE, COLOURS, legend, line, MARGINS, shade, stepsAround, TEXT, valueAxis } from "./style.ts";

const PANEL = { height: 100, gap: 20, top: 44 };
const TIME_STEPS_MIN = [1, 2, 5, 10, 15, 20, 30, 60, 120, 240];
const PACE_STEPS_S = [10, 15, 30, 60, 120, 300];
const LEGEND_ROW = 26;
const NUMBER_WIDTH = 16;

interface Panel {
  name: string;
  colour: string;
  values: (number | undefined)[];
  axis: object;
}

/** Most people change from a walk to a run at about this speed. */
const RUNNING_M_PER_S = 2.1;
/** A slower mover's own range: down to this share of the speed at which they covered most ground. */
const OF_USUAL_SPEED = 0.75;

/** Faster is higher. Walking and slowing to a stop would flatten the running, so they are drawn at the floor. */
function onPaceScale(speeds: readonly (number | undefined)[], unitM: number): Pick<Panel, "values" | "axis"> {
  const paces = speeds.map((speed) => (speed ? unitM / speed : undefined));
  const moving = speeds.flatMap((speed) => speed || []);
  const usual = weightedMedian(moving.map((speed) => ({ value: speed, weight: speed }))) ?? 0;
  const least = Math.min(RUNNING_M_PER_S, usual * OF_USUAL_SPEED);
  const sorted = moving.flatMap((speed) => (speed >= least ? unitM / speed : [])).toSorted((a, b) => a - b);
  const [fast = 0, slow = 0] = [sorted[0], sorted[Math.floor(sorted.length * 0.95)]];
  const interval = PACE_STEPS_S.find((step) => slow - fast <= step * 4) ?? 600;
  const [min, max] = stepsAround(fast, slow, interval);
  return {
    values: paces.map((pace) => pace && clamp(pace, min, max)),
    axis: valueAxis({ inverse: true, min, max, interval }, formatClock),
  };
}

function panelsOf({ byPace, pool, points }: ActivityData, { language, units }: ChartOptions): Panel[] {
  const words = wordsIn(language);
  const unitM = unitLengthM(units);
  const [per, hourly] = units === "imperial" ? ["/mi", "mph"] : ["/km", "km/h"];
  const speeds = points.map(({ speedMPerS }) => speedMPerS);
  const axis = valueAxis({ scale: true, minInterval: 1 });
  const motion = byPace
    ? {
        name: `${words("notebook.zones.pace")} (${pool ? `/100${pool}` : per})`,
        ...onPaceScale(speeds, pool ? 100 * POOL_UNIT_M[pool] : unitM),
      }
    : {
        name: `${words("chart.speed")} (${hourly})`,
        axis,
        values: speeds.map((speed) => speed && (speed * HOUR_S) / unitM),
      };
  return [
    {
      name: `${words("notebook.zones.power")} (W)`,
      colour: COLOURS.violet,
      axis,
      values: points.map(({ powerW }) => powerW),
    },
    { ...motion, colour: COLOURS.blue },
    { name: words("chart.heartRate"), colour: COLOURS.red, axis, values: points.map(({ hr }) => hr) },
  ].filter(({ values }) => values.some((value) => value !== undefined));
}

/** Power, pace and heart rate on one clock, with the repetitions shaded and numbered. */
export function activityChart(data: ActivityData, options: ChartOptions): string {
  const { points, repetitions } = data;
  const { language, width = PHONE_WIDTH } = options;
  const words = wordsIn(language);
  const panels = panelsOf(data, options);
  const endS = points.at(-1)?.timeS ?? 0;
  const interval = MINUTE_S * (TIME_STEPS_MIN.find((min) => endS / (min * MINUTE_S) <= width / 70) ?? 480);
  const apartS = Math.min(...repetitions.slice(1).map(({ startS }, at) => startS - (repetitions[at]?.startS ?? 0)));
  const numberEvery = Math.max(1, Math.ceil(NUMBER_WIDTH / ((apartS / endS) * width * 0.85)));
  const shading = (isNumbered: boolean): object => ({
    itemStyle: { color: COLOURS.orange, opacity: 0.16 },
    label: { show: isNumbered, ...TEXT, color: COLOURS.orange, opacity: 1, position: "top", distance: 3 },
    data: repetitions.map(({ startS, endS }, at) => [
      { name: at % numberEvery === 0 ? String(at + 1) : "", xAxis: startS },
      { xAxis: endS },
    ]),
  });
  // Three names and the shading do not fit on one line of a phone.
  const legendRows = panels.length > 2 ? 1 : 0;
  const topOf = (index: number): number => PANEL.top + legendRows * LEGEND_ROW + index * (PANEL.height + PANEL.gap);
  const shaded = repetitions.length > 0 ? [shade(words("chart.repetitions"))] : [];
  const option = {
    grid: panels.map((_, index) => ({ left: 44, right: MARGINS.right, top: topOf(index), height: PANEL.height })),
    legend: legend([...panels.map(({ name }) => name), ...shaded]),
    xAxis: panels.map((_, gridIndex) => ({
      ...valueAxis({ gridIndex, min: 0, max: endS, interval, splitLine: { show: false }, ...BASELINE }),
      show: gridIndex === panels.length - 1,
      axisLabel: { ...TEXT, showMaxLabel: false, formatter: (timeS: number) => (timeS ? formatDuration(timeS) : "") },
    })),
    yAxis: panels.map(({ axis }, gridIndex) => ({ ...axis, gridIndex, ...BASELINE, axisLine: { show: false } })),
    series: panels.flatMap(({ name, colour, values }, index) => {
      const placed = points.map(({ timeS }, at) => [timeS, values[at] ?? null]);
      const more = { xAxisIndex: index, yAxisIndex: index, markArea: shading(index === 0) };
      return [
        line(name, colour, placed, more),
        ...(index === 0 ? [line(words("chart.repetitions"), COLOURS.orange, [])] : []),
      ];
    }),
  };
  return draw(
    words(points.some(({ powerW }) => powerW) ? "chart.titles.ride" : "chart.titles.activity"),
    topOf(panels.length) + 8,
    option,
    options,
  );
}
