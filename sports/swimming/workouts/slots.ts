import { fitnessIn } from "../../../src/domain/athlete/fitness.ts";
import { poolText } from "../../../src/domain/athlete/swim-speed.ts";
import { byDate } from "../../../src/domain/measures/calendar.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Plan } from "../../../src/domain/plan/plan.ts";
import { isPast } from "../../../src/domain/plan/plan-history.ts";
import type { Season } from "../../../src/domain/ports/schedule.ts";
import type { Slot, SlotFiller } from "../../../src/domain/ports/slots.ts";
import type { Prescription, Workout } from "../../../src/domain/workout/workout.ts";
import { message } from "../../../src/text/message.ts";
import { TEST_FIGURE } from "./ability.ts";
import { usualM } from "./lengths.ts";
import {
  cssTest,
  endurance,
  lesson,
  long,
  onLadder,
  opener,
  openWater,
  raceEffort,
  sharpener,
  technique,
} from "./library.ts";
import { Progress, roomFor } from "./progress.ts";
import type { Room } from "./sets.ts";
import { type Swimmer, swimmerOf } from "./swimmer.ts";

const UNBROKEN_ARGUMENT = "update_athlete: training_now, with sport swimming and a distance as longest";

/** The swims before the season: those of the plan in force that are past, and those that the new one keeps. */
function earlierSwims(plan: Plan, { situation, start }: Season): Workout[] {
  return [
    ...(situation.plan?.workouts ?? []).filter((workout) => isPast(workout, situation)),
    ...plan.workouts.filter((workout) => workout.date < start && !isPast(workout, situation)),
  ]
    .filter(({ sport }) => sport === "swimming")
    .toSorted(byDate);
}

function previewFor({ standing, hasCss, pool, rules, situation }: Swimmer): ReturnType<SlotFiller["preview"]> {
  const { least_unbroken_m: least, unknown_repetition_m: most } = rules["swim-lessons"];
  if (standing === "lessons") {
    return {
      assumptions: [
        `Once they can swim ${least}m without a stop, record it (${UNBROKEN_ARGUMENT}) and rebuild the plan.`,
      ],
      cautions: [message("swimming.preview.lessons", { least })],
      questions: [],
    };
  }
  const isPoolKnown = situation.athlete.pool !== undefined;
  return {
    assumptions: [
      ...(isPoolKnown ? [] : [`Swims are written for a ${poolText(pool)} pool.`]),
      ...(hasCss
        ? []
        : ["With no critical swim speed, swims go by effort with fixed rests, and their times are rough."]),
    ],
    cautions: standing === "unknown" ? [message("swimming.preview.unknown", { least, most })] : [],
    questions: [
      ...(standing === "unknown" ? [`How far can you swim without a stop? (${UNBROKEN_ARGUMENT})`] : []),
      ...(isPoolKnown ? [] : ["How long is your pool? (update_athlete: pool)"]),
    ],
  };
}

export function swimSlots(plan: Plan, season: Season): SlotFiller {
  const { situation } = season;
  const swimmer = swimmerOf(fitnessIn(plan, "swimming"), situation);
  const { avoid = [] } = situation.athlete;
  const progress = new Progress(swimmer);
  for (const workout of earlierSwims(plan, season)) progress.add(workout);
  /** A test that they were not ready for takes the place of a later hard set. */
  let isTestOwed = false;

  function hard({ date, phase, isLight }: Slot, room: Room): Prescription | undefined {
    // Every third hard set is speed. In the base it waits until they have had a few at CSS.
    const turn = progress.turnOf("css", "speed");
    const isSpeed = turn % 3 === 2 && !isLight && (phase !== "base" || turn > 2) && !avoid.includes("intervals");
    const ladder = isSpeed ? "speed" : "css";
    return onLadder(ladder, progress.rungOn(ladder, date, isLight), isLight, room);
  }

  function test(room: Room): Prescription | undefined {
    if (avoid.includes("tests")) return undefined;
    const made = room.pieceM >= usualM(TEST_FIGURE, swimmer.pool) - 1 ? cssTest(room) : undefined;
    isTestOwed ||= !made && !swimmer.hasCss;
    return made;
  }

  function forPurpose(slot: Slot, roomAt: (...templates: string[]) => Room): Prescription | undefined {
    const { purpose, goal, isLight } = slot;
    const longSwim = (): Prescription | undefined => long(roomAt("long"), goal?.distanceM);
    if (purpose === "easy" || purpose === "brick") return undefined;
    if (purpose === "long") return longSwim();
    if (purpose === "opener") return opener(roomAt());
    if (swimmer.standing !== "able" && purpose === "race-effort") return longSwim();
    if (swimmer.standing !== "able" || purpose === "skills") return technique(roomAt("technique"));
    if (purpose === "sharpener") return sharpener(roomAt());
    if (purpose === "venue") return openWater(goal?.distanceM, roomAt("open-water"));
    if (purpose === "race-effort") return (goal && raceEffort(goal.distanceM, isLight, roomAt())) ?? longSwim();
    const room = roomAt("css", "speed");
    if (purpose === "test") return test(room) ?? technique(roomAt("technique"));
    return (isTestOwed && !isLight ? test(room) : undefined) ?? hard(slot, room);
  }

  return {
    roomIn() {
      const room = { mostWeekS: Infinity, mostWorkoutS: Infinity, allowsQuality: swimmer.standing === "able" };
      if (swimmer.standing !== "lessons") return room;
      const { lesson_min, least_lesson_min, lessons_per_week } = swimmer.rules["swim-lessons"];
      const lengths = { leastWorkoutS: least_lesson_min * MINUTE_S, mostWorkoutS: lesson_min * MINUTE_S };
      return { ...room, ...lengths, mostWorkouts: lessons_per_week };
    },
    workoutFor(slot) {
      if (swimmer.standing === "lessons") return lesson(slot.durationS, swimmer);
      const pieceM = progress.pieceM(slot.date, slot.isLight);
      const roomAt = (...templates: string[]): Room =>
        roomFor(swimmer, slot.durationS, progress.turnOf(...templates), pieceM);
      return forPurpose(slot, roomAt) ?? endurance(roomAt("endurance"));
    },
    placed(workout) {
      if (workout.kind === "test") isTestOwed = false;
      progress.add(workout);
    },
    preview: () => previewFor(swimmer),
  };
}
