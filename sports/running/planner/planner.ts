import type { Day } from "../../../src/domain/calendar.ts";
import type { Focus } from "../../../src/domain/plan.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Session, Workout } from "../../../src/domain/workout.ts";
import type { Return } from "../history/returns.ts";
import type { Surroundings } from "../quality-ban.ts";
import type { Kit } from "../workouts/kit.ts";

/** What stays the same while one season is laid down. Only `log` grows, through `place`. */
export interface Planner extends Surroundings {
  situation: Situation;
  kit: Kit;
  /** The first and last days to plan. */
  start: Day;
  end: Day;
  isMaster: boolean;
  focus: Focus;
  findReturns(): Return[];
  place(date: Day, session: Session, priority: Workout["priority"], more?: Pick<Workout, "name" | "raceId">): void;
}
