import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { CATALOGUES } from "../../src/text/catalogues.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { isMessageKey } from "../../src/text/words.ts";

const textsIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => ending.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));

/** An element of type 0 is plain text, and `#` has no name. */
const namesIn = (elements) =>
  elements.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...Object.values<{ value }>(options).flatMap((option) => namesIn(option.value)),
  ]);

const placeholders = (language) =>
  Object.fromEntries(
    Object.entries<string>(CATALOGUES[language]).map(([key, pattern]) => [
      key,
      [...new Set(namesIn(new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true }).getAst()))].sort(),
    ]),
  );

test.each(LANGUAGES)("%s has every key once, in a pattern that parses and has English's placeholders", (language) => {
  expect(placeholders(language)).toEqual(placeholders("en"));
  const subjects = textsIn(`src/text/catalogues/${language.toLowerCase()}`, /\.json$/);
  const keys = subjects.flatMap((text) => Object.keys(JSON.parse(text)));
  expect(keys.sort()).toEqual(Object.keys(CATALOGUES.en).sort());
});

test("every rule has a title", () => {
  const pages = textsIn(".agents/skills", /^coaching-rules.*references.*\.md$/);
  const rules = pages.flatMap((page) => page.match(/(?<=^## )[a-z-]+$/gm) ?? []);
  expect(rules).toContain("red-flag");
  expect(rules.filter((rule) => !isMessageKey(`rule.${rule}`))).toEqual([]);
});
