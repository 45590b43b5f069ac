// Intervals.icu's workout builder, as its recorded answers show it. It accepts anything, and never reports an error.

const RANGE = String.raw`(\d+)w?(?:-(\d+))?`;
const CLOCK = String.raw`(\d+:\d\d)`;
const TIME = /(?<![\w.:/×])(?=\d+[hms'"])(?:(\d+)h)?(?:(\d+)[m'])?(?:(\d+)[s"]?)?(?![\w%])/;
const DISTANCE = /(?<![\w.:/])(\d+(?:\.\d+)?)(km|mi|mtr|yrd)\b/;
const METRES = { km: 1000, mi: 1609.34, mtr: 1, yrd: 0.9144, "100m": 100, "100y": 91.44 };
const LAP = /(press|hit)\s+lap/i;
const FLAGS = { ramp: /\bramp\b/i, freeride: /\bfreeride\b/i, maxeffort: /max effort/i, hidepower: /hidepower/i };
const INTENSITY = /intensity=(warmup|active|rest|recovery|cooldown)\b/;

/** A later form overrides an earlier one of its kind. With no word after it, a percentage or a zone is power. */
const TARGETS = [
  ["power", "power_zone", String.raw`\bZ(\d)(?:-Z(\d))?(?!-Z|\d| HR| Pace)`],
  ["power", "%ftp", `${RANGE}%(?! (?:LTHR|HR|Pace))`],
  ["power", "w", String.raw`${RANGE}w\b`],
  ["cadence", "rpm", `${RANGE}rpm`],
  ["hr", "hr_zone", String.raw`\bZ(\d)(?:-Z(\d))? HR`],
  ["hr", "%hr", `${RANGE}% HR`],
  ["hr", "%lthr", `${RANGE}% LTHR`],
  ["pace", "pace_zone", String.raw`\bZ(\d)(?:-Z(\d))? Pace`],
  ["pace", "%pace", `${RANGE}% Pace`],
  ["pace", "secs/km", `${CLOCK}(?:-${CLOCK})?(?:/km)? Pace`],
  ["pace", "secs/mi", `${CLOCK}(?:-${CLOCK})?/mi Pace`],
  // `/100mtr`, `/100yrd` and `CSS` match nothing, and are dropped.
  ["pace", "secs/100m", `${CLOCK}(?:-${CLOCK})?/100m Pace`],
  ["pace", "secs/100y", `${CLOCK}(?:-${CLOCK})?/100y Pace`],
];

const numberOf = (text) => text.split(":").reduce((total, part) => total * 60 + Number(part), 0);

function secondsPerMetre({ units, value, start = value, end = value } = {}) {
  return units?.startsWith("secs/") ? (start + end) / 2 / METRES[units.slice(5)] : 0.36;
}

function parseStep(line) {
  const step = {};
  let cueEnd = line.length;
  const take = (pattern) => {
    const match = line.match(pattern);
    cueEnd = Math.min(cueEnd, match?.index ?? cueEnd);
    return match;
  };
  for (const [kind, units, pattern] of TARGETS) {
    const [, from, to] = take(new RegExp(pattern)) ?? [];
    if (from) step[kind] = to ? { start: numberOf(from), end: numberOf(to), units } : { value: numberOf(from), units };
  }
  for (const [, kind, averaging] of line.matchAll(/\b(power|hr)=(\w+)/g)) if (step[kind]) step[kind].target = averaging;
  for (const [flag, pattern] of Object.entries(FLAGS)) if (take(pattern)) step[flag] = true;
  const intensity = take(INTENSITY)?.[1];
  if (intensity) step.intensity = intensity;
  if (LAP.test(line)) step.until_lap_press = true;

  // The first measure wins, wherever it stands.
  const [time, distance] = [take(TIME), take(DISTANCE)];
  if (distance && !(time?.index < distance.index)) {
    step.distance = Number(distance[1]) * METRES[distance[2]];
    step.duration = Math.round(step.distance * secondsPerMetre(step.pace));
  } else if (time) step.duration = 3600 * (time[1] ?? 0) + 60 * (time[2] ?? 0) + Number(time[3] ?? 0);
  // A rest on the same line makes no step of its own.
  if (step.distance) step.duration += Number(line.match(/ (\d+)s rest\b/)?.[1] ?? 0);
  const text = line.slice(0, cueEnd).trim().replaceAll("<", "&lt;");
  return step.duration > 0 ? { ...(text && { text }), ...step } : undefined;
}

const total = (steps, measure) => steps.reduce((all, step) => all + (step[measure] ?? 0), 0);

function withTotals(block) {
  if (!block.steps) return block;
  const { steps, reps = 1 } = block;
  return { ...block, distance: reps * total(steps, "distance"), duration: reps * total(steps, "duration") };
}

/** The `workout_doc` of a description. A repeat with no blank line above it is lost, and indented steps move to the end. */
export function parseWorkoutText(description: string) {
  const [blocks, strays] = [[], []];
  let [into, flag, last, isAfterStep] = [blocks, undefined, undefined, false];
  for (const raw of description.split(/\r\n|[\n\r\u0085\u2028\u2029]/)) {
    const line = raw.trim();
    const reps = line.match(/(\d+)x$/i)?.[1];
    if (line.startsWith("-")) {
      const step = parseStep(line.slice(1));
      if (step) (raw.startsWith("-") ? into : strays).push(Object.assign(step, flag));
      last = step ?? last;
    } else if (line === "") [into, flag] = [blocks, undefined];
    else if (/^(warmup|cooldown)$/i.test(line)) flag = { [line.toLowerCase()]: true };
    else if (reps && !isAfterStep) {
      into = [];
      blocks.push({ reps: Number(reps), text: line, steps: into });
    } else if (last && LAP.test(line)) last.until_lap_press = true;
    isAfterStep = line.startsWith("-");
  }
  const pool_length = description.match(/pool length: *([\d.]+[my])/i)?.[1];
  return withTotals({
    ...(pool_length && { options: { pool_length } }),
    steps: [...blocks.filter(({ steps }) => steps?.length !== 0), ...strays].map(withTotals),
  });
}
