import fc from "fast-check";
import ical from "ical-generator";
import { expect, test } from "vitest";
import { onOneLine, printable } from "../../src/domain/device-words.ts";
import { allDayCalendar } from "../../src/domain/ics.ts";

test("folds any text as the library does", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a é·달🏃\n,;$&"), maxLength: 200, size: "max" });
  fc.assert(
    fc.property(text, text, (title, description) => {
      const [start, end] = [new Date("2027-01-04"), new Date("2027-01-05")];
      const words = { summary: onOneLine(title), description: printable(description) };
      const events = [{ id: "w1", allDay: true, start, end, stamp: start, transparency: "TRANSPARENT", ...words }];
      expect(allDayCalendar("//A//B//EN", [{ id: "w1", date: "2027-01-04", title, description }])).toBe(
        `${ical({ name: "Stridebook", prodId: "//A//B//EN", events })}\r\n`,
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});
