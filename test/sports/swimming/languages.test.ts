import { expect, test } from "vitest";
import { cycling } from "../../../sports/cycling/index.ts";
import { asTheAthleteReads } from "../../../src/domain/situation.ts";
import { printWatchSteps } from "../../../src/domain/workout/watch/watch-text.ts";
import { CSS, swimmer, workouts } from "./swimmers.ts";

const english = swimmer(1000);
const readerIn = (language) => asTheAthleteReads({ ...english, athlete: { ...english.athlete, language } });

/** Every word that the library's swims use. */
const TEXT =
  "50 catch-up, 50 side kick, 50 fingertip drag, 50 single-arm, 50 fist, 50 scull, 50 build, 100 count strokes, " +
  "100 aerobic breathe 3, 400 time trial, 5min sighting, 20min lesson, 200 pull, 50 kick board, " +
  "4x100 as 50 back/50 fist drill on 2:30";
const swim = workouts.parse(TEXT, CSS, english);

test.each(["ja", "ko", "zh-Hans", "zh-Hant"])("a swim on a watch has no English word in %s", (language) => {
  const reader = readerIn(language);
  const said = printWatchSteps(workouts.forWatch(swim, CSS, reader).steps, reader.format, swim);
  expect(said.replace(/min|km|RPE/g, "")).not.toMatch(/[a-z]{2}/i);
});

test("a card keeps the notation, and gives its words in the athlete's language", () => {
  const [plain, french] = [english, readerIn("fr")].map((reader) => workouts.card(swim, CSS, reader));
  expect(french.text).toBe(plain.text);
  expect(french.targets).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^catch-up \(rattrapé\): une main/),
      expect.stringMatching(/^aerobic \(\p{L}+\) 1:/u),
      "time trial (test chronométré)",
      "drill (éducatif), pull (bras seuls), kick (battements), board (planche), back (dos)",
    ]),
  );
  expect(plain.targets.join()).not.toMatch(/[a-z] \([a-z]/);
});

test("and so does a ride's", () => {
  const ftp = { score: 250 };
  const ride = cycling.workouts.parse("10min easy, 20min threshold, 10min endurance", ftp, english);
  const { targets } = cycling.workouts.card(ride, ftp, readerIn("fr"));
  expect(targets.map((line) => line.replace(/ \d.*/, ""))).toEqual(["easy (Facile)", "threshold (seuil)", "endurance"]);
});
