import { expect, test } from "vitest";
import { slowerBy } from "../../sports/running/analysis/words.ts";
import { message } from "../../src/text/message.ts";
import { inEnglish } from "../../src/text/say.ts";

const ceiling = (distanceM: number) =>
  message("finding.weeklyCeiling", { volume: { distanceM }, line: { distanceM: 8000 } });

test.each([
  [ceiling(8043), "8.04km, and the athlete wants at most 8km."],
  [ceiling(8543), "8.5km, and the athlete wants at most 8km."],
  [
    message("time.cap", { time: { durationS: 5420 }, line: { durationS: 5400 } }),
    "1:30:20 is longer than this goal needs. The limit is 1:30:00.",
  ],
  [
    message("time.share", { time: { durationS: 5420 }, share: { share: 0.503 }, line: { share: 0.5 } }),
    "1h30 is 50.3% of its week. The limit is 50%.",
  ],
  [slowerBy(-0.2), "no slower"],
])("figures that are compared never read the same: %#", (said, text) => expect(inEnglish(said)).toBe(text));
