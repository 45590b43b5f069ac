import { expect, test } from "vitest";
import { openGuides } from "../../../src/coach/guides.ts";
import { testCoach } from "../../support/coach.ts";
import { temporaryFolder } from "../../support/folders.ts";

const LONG_PAGE = Array.from({ length: 400 }, (_, index) => `Paragraph ${index} says "${"run ".repeat(12)}".`).join(
  "\n\n",
);

const SKILLS = {
  "onboard/SKILL.md": "---\nname: onboard\ndescription: Meet a new athlete.\n---\nAsk little.\n",
  "onboard/references/questions.md": LONG_PAGE,
  "coaching-rules/SKILL.md": "---\nname: coaching-rules\ndescription: The rules.\n---\nRead the references.\n",
  "coaching-rules/references/taper.md":
    "---\ntaper: {days: 14}\ntaper-rest:\n---\n# Racing\n\n## taper-rest\n\nRest.\n\n## taper\n\nRun less.\n\n### Evidence\n\nSome.\n",
};

const coachWithSkills = () => testCoach({ skillsFolder: temporaryFolder(SKILLS) });

test("with no topic, it lists every topic, and each can be read", async () => {
  const { call } = await coachWithSkills();
  const { topics } = await call("get_guide");
  expect(topics).toEqual([
    {
      topic: "coaching-rules",
      description: "The rules.",
      references: ["coaching-rules/taper"],
      rules: ["taper", "taper-rest"],
    },
    { topic: "onboard", description: "Meet a new athlete.", references: ["questions"] },
  ]);
  for (const topic of topics.flatMap(({ topic, references, rules = [] }) => [topic, ...references, ...rules])) {
    expect((await call("get_guide", { topic })).topic).toBe(topic);
  }
});

test("a rule id gives that rule's section and the numbers the code reads", async () => {
  const { call, coach } = await coachWithSkills();
  expect(await call("get_guide", { topic: "taper" })).toEqual({
    topic: "taper",
    numbers: { days: 14 },
    text: "## taper\n\nRun less.\n\n### Evidence\n\nSome.",
  });
  expect(coach.packagedRules).toEqual({ taper: { days: 14 }, "taper-rest": {} });
});

test("a skill's link works as a topic, and a long page comes in parts that lose nothing", async () => {
  const { call, refusal } = await coachWithSkills();
  const pages = await Promise.all(
    [1, 2, 3, 4].map((page) => call("get_guide", { topic: "references/questions.md", page })),
  );
  expect(pages.map(({ text }) => text).join("")).toBe(LONG_PAGE);
  expect(pages[0]).toMatchObject({ page: "1 of 4", next_steps: [expect.stringContaining("page 2")] });
  expect((await refusal("get_guide", { topic: "questions", page: 5 })).message).toContain("ends at page 4");
});

test("an unknown topic names the near ones", async () => {
  const { refusal } = await coachWithSkills();
  expect((await refusal("get_guide", { topic: "onboarding" })).fix).toContain("Did you mean onboard?");
});

test.each([
  ["---\nramp: {share: [\n---\n## ramp\n", /more.md has front matter that cannot be read/],
  ["---\ntaper: {days: 7}\n---\n## taper\n", /taper.md repeats rule taper, which .*more.md defines/],
  ["---\nramp: 5\n---\n## ramp\n", /more.md must give rule ramp as/],
  ["---\nramp: {weeks: 3}\n---\nNo section.\n", /more.md has numbers for rule ramp but no "## ramp" section/],
])("the rule file %j is refused by name", (text, message) => {
  const folder = temporaryFolder({ ...SKILLS, "coaching-rules/references/more.md": text });
  expect(() => openGuides(folder)).toThrow(message);
});

test("the list holds the athlete's own sports, and names the others in a line", async () => {
  const { call } = await testCoach();
  const ofRunner = await call("get_guide");
  expect(JSON.stringify(ofRunner.topics)).not.toMatch(
    /coaching-rules-(cycling|swimming|triathlon)|by-time|rides-swims/,
  );
  expect(JSON.stringify(ofRunner).length).toBeLessThan(6500);
  expect(ofRunner.other_sports).toContain("coaching-rules-cycling, coaching-rules-swimming, coaching-rules-triathlon");
  expect((await call("get_guide", { topic: "coaching-rules-cycling" })).references).toContain("ride-fitness");

  await call("set_goal", { name: "Lake", date: "2026-09-06", distance: "sprint", event: "triathlon" });
  const { topics, other_sports } = await call("get_guide");
  expect(topics.map(({ topic }) => topic)).toContain("coaching-rules-triathlon");
  expect(other_sports).toBeUndefined();
});
