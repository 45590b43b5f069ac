import { createHash } from "node:crypto";
import { distinctSteps } from "../../../src/domain/workout/watch/device-steps.ts";
import type { WatchWorkout } from "../../../src/domain/workout/watch/watch-workout.ts";
import { readSigned } from "../../../src/text/device-words.ts";
import { formatPercent } from "../../../src/text/format.ts";
import { EASY_SHARE, writeMrc } from "./mrc.ts";
import { roundsOf, unrolled } from "./trainer-steps.ts";
import { writeZwo } from "./zwo.ts";

// A ride's files for a trainer. They go wherever its watch file goes.

export const TRAINER_EXTENSIONS = ["zwo", "mrc"] as const;

export interface TrainerFile {
  extension: (typeof TRAINER_EXTENSIONS)[number];
  text: string;
}

export function keyInTrainerFile(text: string): string | undefined {
  return readSigned(text)?.key;
}

/** Any edit changes it, but not a sync tool's change of line endings. */
export function digestOf(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);
}

export function trainerFilesOf(workout: WatchWorkout, stem: string): { files: TrainerFile[]; losses: string[] } {
  if (workout.sport !== "cycling") return { files: [], losses: [] };
  const rounds = roundsOf(workout);
  const stretches = unrolled(rounds);
  if (stretches.length === 0) return { files: [], losses: ["It has no timed step, so it gets no trainer files."] };
  const steps = distinctSteps(workout.steps);
  const free = stretches.filter(({ power }) => !power);
  const hasPower = free.length < stretches.length;
  // Any power that was made up for a hard step would be ridden.
  const hasMrc = hasPower && free.every(({ role }) => role !== "work");
  const isOpenEnd = (at: number): boolean => at === steps.length - 1 && !steps[at]?.durationS;
  const losses = [
    hasPower &&
      (workout.thresholdW
        ? `Trainer files hold shares of FTP, so the app's FTP must be ${Math.round(workout.thresholdW)} W.`
        : "Trainer files hold shares of FTP, so the app's own FTP decides the watts."),
    steps.some(({ hr }) => hr) && "Trainer files have no heart-rate target. The .zwo shows it as a message.",
    steps.some(({ powerW, powerShare }) => powerW && !powerShare) &&
      "With no FTP known, trainer files cannot hold watts. The .zwo shows them as a message.",
    steps.some(({ distanceM }) => distanceM) && "In trainer files a distance becomes its estimated time.",
    steps.some(({ untilLap }, at) => untilLap && !isOpenEnd(at)) &&
      "In trainer files no step waits for the button: it lasts its planned time, or is left out if it has none.",
    !hasMrc && "A step with no power target is a free ride in the .zwo. An .mrc cannot hold that, so there is none.",
    hasMrc &&
      free.length > 0 &&
      `An easy step with no power target is a free ride in the .zwo, and ${formatPercent(EASY_SHARE)} of FTP in the .mrc.`,
    hasMrc && steps.some(({ cadenceRpm }) => cadenceRpm) && "The .mrc has no cadence.",
  ].filter((loss) => loss !== false);
  const files: TrainerFile[] = [{ extension: "zwo", text: writeZwo(workout, rounds) }];
  if (hasMrc) files.push({ extension: "mrc", text: writeMrc(workout, stretches, stem) });
  return { files, losses };
}
