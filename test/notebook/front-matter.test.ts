import { expect, it } from "vitest";
import { parseFrontMatter, withFrontMatter } from "../../src/notebook/front-matter.ts";

it("leaves paces and dates as they were written", () => {
  expect(parseFrontMatter("---\npace: 4:30\nday: 2026-02-30\nrule: {most: 1.3}\n---\nBody\n")).toEqual({
    data: { pace: "4:30", day: "2026-02-30", rule: { most: 1.3 } },
    body: "Body\n",
  });
  expect(parseFrontMatter("")).toEqual({ data: {}, body: "" });
});

it.each(["js", "javascript", "JS"])("never runs a ---%s block", (language) => {
  const text = `---${language}\n{ ran: 1 + 1 }\n---\n`;
  expect(() => parseFrontMatter(text)).toThrow(/YAML/);
  expect(parseFrontMatter(withFrontMatter({ page: "plan" }, text))).toEqual({ data: { page: "plan" }, body: text });
});

it.each(["a: [", "- a list", "words"])("refuses %j every time", (yaml) => {
  for (const _attempt of [1, 2]) expect(() => parseFrontMatter(`---\n${yaml}\n---\n`)).toThrow();
});

it("quotes what other readers would misread, and leaves dates for Obsidian to recognise", () => {
  expect(withFrontMatter({ pace: "4:30", day: "2026-04-24", unknown: undefined }, "Body\n")).toBe(
    '---\npace: "4:30"\nday: 2026-04-24\n---\nBody\n',
  );
});
