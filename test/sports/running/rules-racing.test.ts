import { history, run } from "../../support/athletes.ts";
import { type Entry, race, TEMPO, testRules, week } from "./written-plans.ts";

const [HALF, MARATHON] = [race(21_097.5), race(42_195)];
const activities = history({ weeklyKm: 80, runs: 5, vdot: 50 });
const PEAK = [0, TEMPO, 15, 15, 0, 15, 28];
const EASED = [0, 9, TEMPO, 9, 0, 8, 16];
const LAST_DAYS = [0, 7, TEMPO, 6, 0, 4];
/** An 80 km peak, a lighter week, the taper, and the race on a Sunday. */
const approach = (goal: Entry, second: Entry[] = EASED, last: Entry[] = LAST_DAYS, third: Entry[] = week(62, 20)) => ({
  activities,
  days: [...PEAK, ...third, ...second, ...last, goal],
});
const afterRacing = (date: string) => [
  ...activities.filter((one) => one.date < date),
  run(date, 21.1, 262, { race: true }),
];

testRules([
  {
    rule: "enough-preparation",
    when: "a marathon plan stays under 55 km and a 24 km run",
    severity: "note",
    says: /50.*55/,
    trips: { days: [...week(50), ...week(50), ...week(35, 10), ...LAST_DAYS, MARATHON] },
    near: approach(MARATHON),
  },
  {
    rule: "enough-preparation",
    when: "a half plan has no run of 16 km",
    severity: "note",
    says: /15.*16/,
    trips: { days: [...week(50), ...week(50), ...week(35, 10), ...LAST_DAYS, HALF] },
    near: { days: [...week(50, 16), ...week(50), ...week(35, 10), ...LAST_DAYS, HALF] },
  },
  {
    rule: "last-big-run",
    when: "it is under 14 days before a marathon",
    severity: "limit",
    says: /26.*7 days/,
    trips: approach(MARATHON, EASED.with(6, 26)),
    near: approach(MARATHON, EASED.with(6, 24)),
  },
  {
    rule: "last-big-run",
    when: "it is under 21 days before a marathon",
    severity: "note",
    says: /28.*14 days/,
    trips: approach(MARATHON, EASED, LAST_DAYS, week(62, 28)),
    near: approach(MARATHON),
  },
  {
    rule: "last-big-run",
    when: "it is under 7 days before a half",
    severity: "limit",
    says: /26.*6 days/,
    trips: approach(HALF, EASED, [26, 0, 5, 0, 0, 3]),
    near: approach(HALF, EASED.with(6, 26)),
  },
  {
    rule: "taper-volume",
    when: "the last six days are over 60% of the peak",
    severity: "limit",
    says: /52/,
    trips: approach(HALF, week(60), [11, 11, 11, 11, 4, 4]),
    near: approach(HALF, week(60), [10, 10, 10, 9, 4, 4]),
  },
  {
    rule: "taper-volume",
    when: "the last six days are over 40% of the peak",
    severity: "note",
    says: /40km.*40%/,
    trips: approach(HALF, EASED, [8, 8, 8, 8, 4, 4]),
    near: approach(HALF),
  },
  {
    rule: "taper-volume",
    when: "days 7 to 13 before a marathon are over 90% of the peak",
    severity: "limit",
    says: /76/,
    trips: approach(MARATHON, week(76, 20), LAST_DAYS, week(78, 20)),
    near: approach(MARATHON, week(71, 20), LAST_DAYS, week(78, 20)),
  },
  {
    rule: "taper-volume",
    when: "a taper week rises",
    severity: "limit",
    says: /45/,
    trips: approach(MARATHON, week(30, 10), [10, 10, 10, 7, 4, 4]),
    near: approach(MARATHON, week(48), [10, 10, 10, 7, 4, 4]),
  },
  {
    rule: "last-days",
    when: "hard running is two days before the race",
    severity: "limit",
    says: /2 days/,
    trips: approach(HALF, EASED, [0, 7, 6, 0, TEMPO, 0]),
    near: approach(HALF, EASED, [0, 7, 6, TEMPO, 0, 0]),
  },
  {
    rule: "last-days",
    when: "the day before has over 10 km",
    severity: "limit",
    says: /11.*10/,
    trips: approach(HALF, EASED, LAST_DAYS.with(5, 11)),
    near: approach(HALF, EASED, LAST_DAYS.with(5, 10)),
  },
  {
    rule: "last-days",
    when: "the day before has over 5 km",
    severity: "note",
    says: /7.*5/,
    trips: approach(HALF, EASED, LAST_DAYS.with(5, 7)),
    near: approach(HALF, EASED, LAST_DAYS.with(5, 5)),
  },
  {
    rule: "last-days",
    when: "a run in the last six days is over 16% of the peak",
    severity: "limit",
    says: /14.*1[23]/,
    trips: approach(HALF, EASED, LAST_DAYS.with(1, 14)),
    near: approach(HALF, EASED, LAST_DAYS.with(1, 12.5)),
  },
  {
    rule: "taper-edge",
    when: "nothing is hard from 3 to 10 days out",
    severity: "limit",
    says: /2027-01-21 and 2027-01-28/,
    trips: approach(HALF, week(50), [0, 7, 6, 6, 0, 4]),
    near: approach(HALF),
  },
  {
    rule: "taper-edge",
    when: "race week loses over two runs",
    severity: "note",
    says: /2.*5/,
    trips: approach(HALF, EASED, [0, 0, TEMPO, 0, 0, 0]),
    near: approach(HALF, EASED, [0, 0, TEMPO, 0, 0, 4]),
  },
  {
    rule: "tune-up-race",
    when: "a half is within 21 days of the goal",
    severity: "limit",
    says: /14 days/,
    trips: approach(MARATHON, week(40), LAST_DAYS, [...LAST_DAYS, race(21_097.5, "B")]),
    near: approach(MARATHON, week(40), LAST_DAYS, [...LAST_DAYS, race(10_000, "B")]),
  },
  {
    rule: "tune-up-race",
    when: "any race is within 7 days of the goal",
    severity: "limit",
    says: /5 days/,
    trips: approach(HALF, EASED, [0, race(5000, "C"), 0, 5, 0, 4]),
    near: approach(HALF, [0, 9, 9, 6, 0, race(5000, "C"), 10]),
  },
  {
    rule: "race-recovery",
    when: "hard running follows a real half within a day per 3 km",
    severity: "limit",
    says: /6 days after.*7/,
    trips: { activities: afterRacing("2027-01-03"), days: [0, 0, 6, 0, 0, TEMPO] },
    near: { activities: afterRacing("2027-01-03"), days: [0, 0, 6, 0, 0, 6, 8, 0, TEMPO] },
  },
  {
    rule: "race-recovery",
    when: "hard running follows a planned 10K within three days",
    severity: "limit",
    says: /2 days after.*3/,
    trips: { days: [0, 8, 8, 0, 4, race(10_000, "C"), 0, TEMPO] },
    near: { days: [0, 8, 8, 0, 4, race(10_000, "C"), 0, 6, 6, 0, TEMPO] },
  },
]);
