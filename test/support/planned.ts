import { addDays, weekdayOf } from "../../src/domain/measures/calendar.ts";
import { prepared } from "./prepared.ts";

/** A Monday. */
const FIRST_DAY = "2027-01-04";
export const day = (offset: number): string => addDays(FIRST_DAY, offset);
export const MARATHON = { name: "Spring", date: day(111), distance: "marathon" };

const logOf =
  ({ call }) =>
  (date, km, minutes, more = {}) =>
    call("log_activity", { date, sport: "running", distance: `${km}km`, duration: `${minutes}min`, ...more });

const withHistory = prepared(`${FIRST_DAY}T08:00:00Z`, async (chat) => {
  const [{ call }, log] = [chat, logOf(chat)];
  const days = ["tue", "wed", "thu", "sat", "sun"];
  await call("update_athlete", { timezone: "UTC", long_run_day: "sun", availability: days.map((day) => ({ day })) });
  for (let ago = 35; ago > 0; ago--) {
    const [date, km] = [day(-ago), weekdayOf(day(-ago)) === "sun" ? 18 : 8];
    if (ago === 30) await log(date, 10, 47, { race: true });
    else if (days.includes(weekdayOf(date))) await log(date, km, km * 6);
  }
});

const withGoal = prepared(
  `${FIRST_DAY}T08:00:00Z`,
  async ({ call }, { goal, isPlanned }) => {
    if (goal) await call("set_goal", goal);
    if (isPlanned) await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  },
  withHistory,
);

/** 50 km a week on five days, with a recent 10K, and a coach that can preview, apply and let days pass. */
export async function runner(goal?: object, { isPlanned = false } = {}) {
  const chat = await withGoal({ goal, isPlanned });
  const { call, coach } = chat;
  const preview = (...changes) => call("propose_change", { reason: "Life", changes });
  const apply = ({ proposal_id }, accept?) => call("apply_plan", { proposal_id, accept });
  const plan = () => coach.store.plans.current();
  return {
    ...chat,
    log: logOf(chat),
    preview,
    apply,
    plan,
    on: (offset) => plan().workouts.find(({ date }) => date === day(offset)),
    refused: (...changes) => chat.refusal("propose_change", { reason: "Life", changes }),
    goTo: (offset, time = "08:00") => chat.setNow(`${day(offset)}T${time}:00Z`),
    async edit(...changes) {
      const shown = await preview(...changes);
      await apply(shown);
      return shown;
    },
  };
}

export const plannedRunner = (goal?: object) => runner(goal, { isPlanned: true });

export const blocking = ({ findings }) => findings.filter(({ severity }) => severity !== "note");
