export const SETTINGS = { thresholdHr: 163, cautions: [] };
export const PACE = { fastSPerKm: 275, slowSPerKm: 285 };

export const REPS = [
  { role: "warmup", durationS: 900, untilLap: true, cue: "Easy" },
  {
    repeat: 4,
    steps: [
      { role: "work", distanceM: 400, pace: PACE, cue: "Race pace" },
      { role: "recovery", durationS: 90, cue: "Jog" },
    ],
  },
  { role: "cooldown", untilLap: true },
];

export function workoutOf(changes = {}) {
  const identity = { key: "stridebook-a-w1-1", workoutId: "w1", date: "2027-01-05", name: "Reps", text: "" };
  return { ...identity, sport: "running", units: "metric", durationS: 2400, steps: REPS, ...changes };
}
