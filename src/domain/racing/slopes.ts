import { interpolate, range, sum } from "../measures/numbers.ts";
import type { Slope } from "../ports/leg.ts";
import type { Course, Hill } from "../ports/racing.ts";
import { invalid } from "../refusal.ts";
import type { Situation } from "../situation.ts";

/** Long enough that the noise in a file's heights is not taken for hills. */
const STRETCH_M = 400;
const SAME_COURSE_SHARE = 0.1;
const STEEPEST_GRADE = 0.25;

function ofHills(hills: readonly Hill[], distanceM: number, { format }: Situation): Slope[] {
  let reachedM = 0;
  for (const { atM, lengthM, climbM } of hills.toSorted((a, b) => a.atM - b.atM)) {
    const hill = `The hill at ${format.distance(atM)}`;
    if (!(Math.abs(climbM) <= lengthM * STEEPEST_GRADE && lengthM > 0))
      throw invalid(`${hill} is steeper than any road.`, "Check the units of its length and climb.");
    if (atM < reachedM || atM + lengthM > distanceM)
      throw invalid(
        `${hill} overlaps another, or ends past ${format.distance(distanceM)}.`,
        "Count from the start of the ride.",
      );
    reachedM = atM + lengthM;
  }
  const level = { lengthM: distanceM - sum(hills, ({ lengthM }) => lengthM), grade: 0 };
  return [...hills.map(({ lengthM, climbM }) => ({ lengthM, grade: climbM / lengthM })), level];
}

/** A course as gradients that cover the distance. Throws a `Refusal` for one that cannot be this course. */
export function slopesOf(course: Course, distanceM: number, situation: Situation): Slope[] {
  if ("hills" in course) return ofHills(course.hills, distanceM, situation);
  const { format } = situation;
  if (Math.abs(course.lengthM / distanceM - 1) > SAME_COURSE_SHARE) {
    throw invalid(
      `course is ${format.distance(course.lengthM)} long, and the ride is ${format.distance(distanceM)}.`,
      "Give a file of the whole ride and nothing else, or give the goal its climb with set_goal.",
    );
  }
  if (course.heights.length === 0) throw invalid("course has no heights.", "Give the goal its climb with set_goal.");
  const count = Math.ceil(course.lengthM / STRETCH_M);
  const heightM = (at: number): number => interpolate(course.heights, (at / count) * course.lengthM);
  const lengthM = distanceM / count;
  return range(count).map((at) => ({ lengthM, grade: (heightM(at + 1) - heightM(at)) / lengthM }));
}
