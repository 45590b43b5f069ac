import { expect, it } from "vitest";
import { planCalendar } from "../../src/coach/delivery/plan-calendar.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { testCoach } from "../support/coach.ts";

const eventsOf = (ics: string) => ics.replaceAll("\r\n ", "").split("\r\nBEGIN:VEVENT").slice(1);
const uidOf = (event = "") => /UID:(.*)/.exec(event)?.[1];

it("is an empty calendar with no plan", async () => {
  const ics = planCalendar((await testCoach()).coach);
  expect(ics).toMatch(/^BEGIN:VCALENDAR\r\n[\s\S]*END:VCALENDAR\r\n$/);
  expect(eventsOf(ics)).toEqual([]);
});

it("has the same bytes from day to day, and a moved workout keeps its UID", async () => {
  const { coach, call, goTo } = await plannedAthlete();
  const ics = planCalendar(coach);
  const before = eventsOf(ics);
  expect(new Set(before.map(uidOf)).size).toBe(10);
  expect(before[1]).toMatch(/DTSTART;VALUE=DATE:20270106\r\nDTEND;VALUE=DATE:20270107[\s\S]*SUMMARY:Easy run · 8km/);
  goTo(1);
  expect(planCalendar(coach)).toBe(ics);

  const changes = [{ op: "move", id: "w2", date: dayOf(4) }];
  await call("apply_plan", { proposal_id: (await call("propose_change", { reason: "Work", changes })).proposal_id });
  const moved = eventsOf(planCalendar(coach)).find((event) => uidOf(event) === uidOf(before[1]));
  expect(moved).toMatch(/SEQUENCE:2[\s\S]*DTSTART;VALUE=DATE:20270108/);
});

it("holds the races, keeps a name as text, and holds no unpublished word", async () => {
  const { coach, call } = await plannedAthlete();
  await call("log_health", { kind: "pain", area: "left achilles", level: 1, note: "tight" });
  const plan = coach.store.plans.current();
  if (!plan) throw new Error("No plan.");
  const name = "A;b\r\nBEGIN:VEVENT";
  const own = [
    { name: "Achilles test", note: "Physio says go gently" },
    { name, published: { name } },
  ];
  coach.store.plans.add({
    ...plan,
    version: 2,
    races: [{ id: "g1", name: "Spain Coast", date: dayOf(20), distanceM: 10_000, priority: "A" }],
    workouts: plan.workouts.map((workout, at) => ({ ...workout, ...own[at] })),
  });
  const events = eventsOf(planCalendar(coach));
  expect(events).toHaveLength(11);
  expect(events[1]).toContain("SUMMARY:A\\;b BEGIN:VEVENT");
  expect(events[10]).toContain("SUMMARY:Spain Coast · 10K\r\n");
  expect(events.join()).not.toMatch(/achilles|physio/i);
});
