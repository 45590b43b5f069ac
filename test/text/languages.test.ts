import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { encodeFile, inWords } from "../../providers/files/watch/workout-file.ts";
import { encodeWorkout } from "../../providers/garmin/calendar/encode.ts";
import { encode } from "../../providers/intervals/calendar/encode.ts";
import { inertCue } from "../../providers/intervals/calendar/step-text.ts";
import { running } from "../../sports/running/index.ts";
import { strength } from "../../sports/strength/index.ts";
import { prepared } from "../../src/coach/delivery/watch-workouts.ts";
import { cardOf } from "../../src/coach/planning/week-views.ts";
import { guidanceOn } from "../../src/domain/athlete/health/health-guidance.ts";
import { nameAfter, planName } from "../../src/domain/plan/plan-name.ts";
import { asTheAthleteReads } from "../../src/domain/situation.ts";
import { stepDifferences } from "../../src/domain/workout/watch/watch-compare.ts";
import { readVersion } from "../../src/store/plan-format.ts";
import { CATALOGUES } from "../../src/text/catalogues.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { planAsRead } from "../../src/text/wording.ts";
import { anySituation, draftFor, situationWith, TODAY } from "../support/athletes.ts";

const sports = [running, strength];
const coach = { sports };
const OTHERS = LANGUAGES.filter((language) => language !== "en");
const CJK = OTHERS.filter((language) => language !== "fr");
/** Units, abbreviations, the notation's symbols, and the generated athletes' own names for races. */
const KEPT = /^(km|mi|mile|min|kg|lb|mph|bpm|half|marathon|VDOT|LT|RIR|RPE|MP|HMP|Race)$/;
const KEY = "stridebook-0a1b2c3d-w1-1";

const speaking = (language, situation = situationWith()) => ({
  ...situation,
  athlete: { ...situation.athlete, language },
});
const textsIn = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn));
const englishIn = (value) =>
  textsIn(value).filter((text) => text.match(/[a-z]{2,}/gi)?.some((word) => !KEPT.test(word)));

const planned = fc.sample(anySituation, { seed: 7, numRuns: 10 }).map((situation) => {
  const { plan } = draftFor(situation);
  const lifts = strength.workouts.parse("squat 3x5-8 @80kg RIR 2, side plank 2x30s, pogo hop 3x10", {}, situation);
  const byKind = new Map(plan.workouts.map((workout) => [`${workout.sport} ${workout.template}`, workout]));
  return { situation, plan, workouts: [...byKind.values(), { ...lifts, id: "s1", date: TODAY, priority: "normal" }] };
});

describe.each(CJK)("%s", (language) => {
  test("leaves no English in cards, zone sheets, directions or health advice", () => {
    for (const { situation: known, plan, workouts } of planned) {
      const situation = asTheAthleteReads(speaking(language, known));
      const cards = workouts
        .map((workout) => cardOf(coach, situation, plan, workout))
        // A target starts with the symbol of the notation that it explains.
        .map(({ text, targets, ...card }) => [card, targets.map((line) => line.replace(/^(.+ = |\S+( pace)? )/, ""))]);
      const sheet = running.fitness.zones(plan.fitness.running, situation);
      const { name, directions } = planAsRead(plan, sports, situation);
      const shown = [
        cards,
        sheet,
        Object.keys({ ...sheet.equivalentTimes, ...sheet.methodZones }),
        name,
        directions.map(({ improve, maintain, measure }) => [improve, maintain, measure]),
        situation.health.map((issue) => guidanceOn(issue, situation).advice),
        running.wording.activityType("threshold intervals", situation),
      ];
      expect(englishIn(shown)).toEqual([]);
      expect(Object.keys(sheet.names)).toEqual(["easy", "marathon", "threshold", "interval", "repetition"]);
    }
  });

  test("leaves no English on a watch or in a calendar, beyond the notation", () => {
    for (const { situation, plan, workouts } of planned) {
      const sent = workouts.map((workout) => prepared(coach, speaking(language, situation), plan, workout).workout);
      expect(englishIn(sent.map((workout) => [workout.name, inWords({ ...workout, text: "" })]))).toEqual([]);
    }
  });
});

describe.each(OTHERS)("%s", (language) => {
  test("keeps the notation, and cues that a calendar cannot misread", () => {
    const cues = Object.entries(CATALOGUES[language]).flatMap(([key, cue]) =>
      /^(\w+\.)?cues?\./.test(key) ? cue : [],
    );
    expect(cues.length).toBeGreaterThan(14);
    expect(cues.map(inertCue)).toEqual(cues);
    for (const { situation, plan, workouts } of planned) {
      const texts = (reader) => workouts.map((workout) => cardOf(coach, reader, plan, workout).text);
      expect(texts(asTheAthleteReads(speaking(language, situation)))).toEqual(texts(situation));
    }
  });

  test("reads back from every target as well as English does", async () => {
    const targets = [encodeFile, encodeWorkout, (workout) => encode(workout, { thresholdHr: 170 })];
    for (const { situation, plan, workouts } of planned.slice(0, 3)) {
      for (const workout of workouts) {
        for (const target of targets) {
          const through = async (reader) => {
            const sent = { ...prepared(coach, reader, plan, workout).workout, key: KEY };
            const { shows } = await target(sent);
            return [shows.name === sent.name, stepDifferences(sent.steps, shows.steps)];
          };
          expect(await through(speaking(language, situation))).toEqual(await through(situation));
        }
      }
    }
  });
});

test("a tool's situation stays English, whatever the athlete reads", () => {
  const [{ situation, plan }] = planned;
  expect(running.fitness.zones(plan.fitness.running, speaking("ja", situation))).toEqual(
    running.fitness.zones(plan.fitness.running, situation),
  );
});

test.each([
  ["en", "10.5km", "1h05", "half marathon"],
  ["fr", "10,5 km", "1 h 5 min", "semi-marathon"],
  ["ko", "10.5km", "1시간 5분", "하프 마라톤"],
  ["ja", "10.5km", "1時間5分", "ハーフマラソン"],
  ["zh-Hant", "10.5km", "1小時5分鐘", "半程馬拉松"],
  ["zh-Hans", "10.5km", "1小时5分钟", "半程马拉松"],
])("figures in %s", (language, ...expected) => {
  const { format } = asTheAthleteReads(speaking(language));
  expect([format.distance(10_500), format.duration(3900), format.raceDistance(21_097.5)]).toEqual(expected);
});

test("only a name that Stridebook wrote is translated", () => {
  const situation = asTheAthleteReads(speaking("fr"));
  const start = { kind: "ownPlanFrom", day: "2027-01-04" };
  const named = nameAfter([{ name: "Lyon" }, { name: "Paris" }], start);
  expect([named.name, planName(named, situation)]).toEqual(["Lyon and Paris", "Lyon et Paris"]);
  expect(planName({ ...named, name: "Spring", isRenamed: true }, situation)).toBe("Spring");
  expect(planName(nameAfter([], start), situation)).toBe("Plan personnel à partir du 4 janv.");
});

test.each([
  ["28-day cycle from 2027-01-04", "Cycle de 28 jours à partir du 4 janv."],
  ["Own plan from 2027-01-04", "Plan personnel à partir du 4 janv."],
  ["Lyon and Paris", "Lyon et Paris"],
])("the release's name %s and its notes, stored only in English, are still translated", (name, translated) => {
  const [{ plan }] = planned;
  const races = ["Lyon", "Paris"].map((name) => ({ id: name, name, date: TODAY, distanceM: 5000, priority: "A" }));
  const notes = ["Keep your loads, and do about 50% of the sets this week.", "Only 50% today"];
  const workouts = notes.map((note) => ({ ...planned[0].workouts.at(-1), note }));
  const old = {
    ...plan,
    name,
    namedAfter: undefined,
    races,
    workouts,
    fitness: {},
    version: 1,
    reason: "",
    appliedAt: "",
  };
  const read = planAsRead(readVersion(1, JSON.stringify(old)), sports, asTheAthleteReads(speaking("fr")));
  expect([read.name, ...read.workouts.map(({ note }) => note)]).toEqual([
    translated,
    "Gardez vos charges, et faites environ 50% des séries cette semaine.",
    "Only 50% today",
  ]);
});
