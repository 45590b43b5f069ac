import type { WatchWorkout } from "../../src/domain/workout/watch/watch-workout.ts";

/** A threshold run as a calendar target is handed it. */
export function watchWorkout(changes: Partial<WatchWorkout> = {}): WatchWorkout {
  const pace = { fastSPerKm: 270, slowSPerKm: 290 };
  return {
    key: "stridebook-0a1b2c3d-w1-1",
    workoutId: "w1",
    date: "2027-01-05",
    sport: "running",
    units: "metric",
    name: "Threshold",
    note: "Comfortably hard.",
    text: "15min @E, 5x(1km @T, 90s jog), 10min @E",
    durationS: 3300,
    steps: [
      { role: "warmup", untilLap: true, durationS: 900, cue: "Easy" },
      {
        repeat: 5,
        steps: [
          { role: "work", distanceM: 1000, pace, cue: "Threshold", detail: "RPE 7, 1% incline" },
          { role: "recovery", durationS: 90, hr: { low: 120, high: 140 }, cue: "Jog" },
        ],
      },
      { role: "cooldown", untilLap: true },
    ],
    ...changes,
  };
}

/** Three sets of five of each exercise. */
export function liftsOf(...names: string[]): WatchWorkout {
  const steps = names.map((name) => ({
    repeat: 3,
    steps: [
      { role: "work", reps: 5, exercise: { name, weightKg: 62.5 }, detail: "RIR 2" },
      { role: "rest", untilLap: true },
    ],
  }));
  return watchWorkout({ sport: "strength", steps });
}

const power = (low: number, high: number) => ({
  powerShare: { low: low / 100, high: high / 100 },
  powerW: { low: low * 2, high: high * 2 },
});

/** On a trainer, at an FTP of 200 W. */
export function watchRide(changes: Partial<WatchWorkout> = {}): WatchWorkout {
  const steps = [
    { role: "warmup", durationS: 600, ...power(50, 75), ramp: "up" },
    {
      repeat: 3,
      steps: [
        { role: "work", durationS: 600, ...power(88, 92), cadenceRpm: { low: 80, high: 90 }, cue: "Sweet spot" },
        { role: "recovery", durationS: 200, ...power(50, 60) },
      ],
    },
    { role: "cooldown", durationS: 240, ...power(45, 55), ramp: "down" },
    { role: "cooldown", untilLap: true },
  ];
  const ride = { sport: "cycling", setting: "indoor", thresholdW: 200, name: "Sweet spot", text: "3x10min @90%" };
  return watchWorkout({ ...ride, durationS: 3240, steps, ...changes });
}

/** In a pool of 25 of that unit. */
export function watchSwim(unit: "m" | "yd" = "m", changes: Partial<WatchWorkout> = {}): WatchWorkout {
  const unitM = unit === "yd" ? 0.9144 : 1;
  const pace = { fastSPerKm: 1100 / unitM, slowSPerKm: 1140 / unitM };
  const steps = [
    { role: "warmup", distanceM: 300 * unitM, stroke: "choice", cue: "Easy" },
    {
      repeat: 4,
      steps: [
        { role: "work", distanceM: 50 * unitM, stroke: "back", drill: "kick", aids: ["fins", "board"] },
        { role: "rest", durationS: 20 },
      ],
    },
    { repeat: 6, steps: [{ role: "work", distanceM: 100 * unitM, pace, sendOffS: 130, cue: "Threshold" }] },
    { role: "cooldown", distanceM: 100 * unitM, stroke: "breast" },
  ];
  return watchWorkout({ sport: "swimming", pool: { lengthM: 25 * unitM, unit }, name: "Hundreds", steps, ...changes });
}
