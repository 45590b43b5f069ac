import { message } from "../../text/message.ts";
import type { FitnessBySport } from "../athlete/fitness.ts";
import { daysBetween } from "../measures/calendar.ts";
import { sum } from "../measures/numbers.ts";
import type { EventKind } from "../ports/event.ts";
import type { Contest } from "../ports/racing.ts";
import { invalid } from "../refusal.ts";
import type { Situation } from "../situation.ts";
import type { Prescription } from "../workout/workout.ts";
import type { Designer, RaceDesign } from "./design.ts";
import { LAST_DAYS, loadingDays } from "./eating.ts";
import { forecastFrom } from "./forecast.ts";
import { loadingFor } from "./fuel.ts";
import { planByStages } from "./race-plan.ts";
import { type Ground, type Timetable, timetableOf } from "./timetable.ts";

function timerFor(design: RaceDesign, situation: Situation): (ground: Ground) => Timetable {
  const fitness: FitnessBySport = {};
  for (const { sport, pacer } of design.legs) fitness[sport] ??= pacer.assess(situation);
  return (ground) => timetableOf(design, ground, fitness, situation);
}

/** The event with its workouts, forecast and race plan, which all follow from its legs. */
export function racedByStages(event: EventKind & Required<Pick<EventKind, "needs">>, designer: Designer): EventKind {
  const designOf = ({ legs, distanceM }: Contest, situation: Situation): RaceDesign =>
    designer(legs ?? event.legsOf(distanceM), situation);
  const timetableNow = (contest: Contest, design: RaceDesign, situation: Situation): Timetable =>
    timerFor(design, situation)({ ascentM: contest.ascentM });
  return {
    ...event,
    entries: (race, fitness, situation) =>
      timetableOf(designOf(race, situation), { ascentM: race.ascentM }, fitness, situation).legs.map(
        ({ leg: { sport, distanceM, hasCourse }, paced: { target, setting }, time }): Prescription => ({
          sport,
          kind: "race",
          template: "race",
          quality: true,
          steps: [{ role: "work", distanceM, target }],
          distanceM,
          durationS: time.timeS,
          ...(setting && { setting }),
          ...(hasCourse && race.ascentM ? { ascentM: race.ascentM } : {}),
        }),
      ),
    racing: {
      forecast(contest, situation, supposing) {
        if (supposing?.results || supposing?.weeklyM !== undefined)
          throw invalid(
            "results and weekly_distance are for a race on foot.",
            "Leave them out. A new ftp or css goes to update_athlete.",
          );
        return forecastFrom(
          timetableNow(contest, designOf(contest, situation), situation),
          contest.targetTimeS,
          situation,
        );
      },
      planRace(request, situation) {
        const design = designOf(request, situation);
        const { taperDays } = event.demands(request.distanceM, situation, request.ascentM);
        const ahead = { date: request.date, needs: event.needs(request, situation), taperDays };
        return planByStages(request, design, ahead, timerFor(design, situation), situation);
      },
      purposeOfToday(race, situation) {
        const { today, activities } = situation;
        const daysToGo = daysBetween(today, race.date);
        const key = LAST_DAYS[daysToGo];
        if (!key || (daysToGo === 0 && activities.some((one) => (one.race || one.leg) && one.date === today)))
          return undefined;
        const design = designOf(race, situation);
        const { legs, bars } = timetableNow(race, design, situation);
        const [bar, instead] = bars;
        if (bar)
          return {
            ...bar,
            text: message("stage.barred", { race: race.name, days: daysToGo, bar: bar.text, instead: instead?.text }),
          };
        const raceS = sum(legs, ({ time }) => time.timeS);
        const day = message(key, {
          race: race.name,
          isLoading: daysToGo <= loadingDays(loadingFor(raceS, situation), situation),
        });
        const check = [design.morning, design.eve][daysToGo];
        return { rule: "last-days", text: check ? message("stage.dayAndCheck", { day, check }) : day };
      },
    },
  };
}
