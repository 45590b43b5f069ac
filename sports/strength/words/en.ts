/** The library's names, which are also the notation's. */
export type ExerciseName =
  | "squat"
  | "front squat"
  | "leg press"
  | "goblet squat"
  | "kettlebell squat"
  | "bodyweight squat"
  | "single-leg box squat"
  | "pistol squat"
  | "romanian deadlift"
  | "deadlift"
  | "trap bar deadlift"
  | "hip thrust"
  | "dumbbell romanian deadlift"
  | "kettlebell deadlift"
  | "kettlebell swing"
  | "leg curl"
  | "band good morning"
  | "glute bridge"
  | "single-leg glute bridge"
  | "dumbbell split squat"
  | "kettlebell lunge"
  | "split squat"
  | "bulgarian split squat"
  | "lunge"
  | "step-up"
  | "calf raise"
  | "single-leg calf raise"
  | "bent-knee calf raise"
  | "pogo hop"
  | "box jump"
  | "bench press"
  | "overhead press"
  | "dumbbell bench press"
  | "kettlebell press"
  | "chest press"
  | "push-up"
  | "feet-raised push-up"
  | "dip"
  | "barbell row"
  | "dumbbell row"
  | "kettlebell row"
  | "lat pulldown"
  | "band row"
  | "prone y raise"
  | "pull-up"
  | "side plank"
  | "plank"
  | "dead bug";

export const en = {
  titles: {
    "heavy-legs": "Strength: heavy legs",
    "light-legs": "Strength: light legs",
    "upper-body": "Strength: upper body and trunk",
  },
  purposes: {
    own: "Your own programme, placed around the running.",
    maintain: "Keeps your strength with fewer sets at the same load, so that the running gets the energy.",
    upper: "Keeps the rest of you strong while the legs recover.",
    legs: "Stronger legs spend less energy at the same pace.",
  },
  card: {
    ownSession: "your own session",
    confirmLoad: (names: string): string =>
      `confirm this load (${names}): start light, stop well short of failure, and log what you lift`,
    reserve: "RIR: reps left in reserve",
    eachSide: (names: string): string => `each side: ${names}`,
    unplaced: (names: string): string => `not in the library, so not counted as leg work: ${names}`,
    runFirst: "on a running day, run first",
    fallback: "Keep the loads and do half the sets, or skip it: the running comes first.",
    fewerSets: (share: string): string => `Keep your loads, and do about ${share} of the sets this week.`,
  },
  exercises: undefined,
};

/** English needs no list of exercises, and every other language needs all of it. */
export type StrengthWords = Omit<typeof en, "exercises"> & { exercises?: Record<ExerciseName, string> };
export type Translation = Required<StrengthWords>;
