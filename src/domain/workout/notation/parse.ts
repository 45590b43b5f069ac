import { cleanName } from "../../../text/clean-name.ts";
import { message } from "../../../text/message.ts";
import { sum } from "../../measures/numbers.ts";
import { Refusal } from "../../refusal.ts";
import { type Block, type Climb, hasClimb, isRepeat, unroll } from "../workout.ts";
import { addClimb, checkClimb, shareClimb, withClimbJoined } from "./climb.ts";
import { Grammar } from "./grammar.ts";
import { applyTitle, type Labelled, withoutLabels } from "./labels.ts";
import { refuseLongText } from "./length.ts";
import type { Token } from "./lexicon.ts";
import { withBrackets, withoutSections } from "./outline.ts";
import { LONGEST, spanOf } from "./phrase.ts";
import { tokenise } from "./shorthand.ts";
import { Source } from "./source.ts";
import type { Reading, Vocabulary } from "./vocabulary.ts";

const LONGEST_NAME = 100;
const LONGEST_NOTE = 2000;

function isWarmUp(block: Block | undefined): boolean {
  return block !== undefined && !isRepeat(block) && block.role === "warmup";
}

/** People often name the warm-up as an afterthought. */
function warmUpFirst(steps: Block[], source: Source): Block[] {
  const others = steps.slice(0, -1);
  if (others.length === 0 || !isWarmUp(steps.at(-1)) || unroll(others).some(isWarmUp)) return steps;
  source.assumptions.add("The warm-up was written last, and is put first.");
  return [...steps.slice(-1), ...others];
}

/** In "400m, 800m, 1200m @RPE8" the athlete may have meant the target for all three. */
function hasLoneTarget(steps: readonly Block[]): boolean {
  const kinds = steps.map((block) => (isRepeat(block) || block.role !== "work" ? "-" : block.target ? "t" : "b"));
  return kinds.join("").includes("bbt");
}

/** Gives the titles' targets to the steps, and keeps as the name whatever the steps then do not say. */
function labelsOf(
  steps: readonly Block[],
  { heading, words, isOnlyWords, remarks }: Labelled,
  titles: readonly Token[],
  source: Source,
  vocabulary: Vocabulary,
): Pick<Reading, "name" | "note" | "kind" | "setting"> {
  const inText = titles.flatMap((word) =>
    word.kind === "target"
      ? { word, title: source.text.slice(word.unbroken === "race" && steps.length === 1 ? 0 : word.from, word.to) }
      : [],
  );
  const all = [...inText, ...words.map((word) => ({ word, title: heading ?? "" }))];
  const applied = all.filter(({ title, word }) => applyTitle(steps, title, word, source, vocabulary));
  const isSaid =
    isOnlyWords && words.every((word) => word.type || word.setting || applied.some((one) => one.word === word));
  const setting = all.find(({ word }) => word.setting)?.word.setting;
  const names = [
    ...(heading && !isSaid ? [heading] : []),
    ...inText.flatMap(({ word, title }) => (word.type || word.setting ? [] : title)),
  ];
  for (const remark of remarks) source.assumptions.add(`"${remark}" is no step, and is kept as a note.`);
  return {
    name: cleanName(names.join(", "), LONGEST_NAME),
    note: cleanName([...remarks, ...source.remarks].join("; "), LONGEST_NOTE),
    kind: all.find(({ word }) => word.type)?.word.type,
    ...(setting && { setting }),
  };
}

/** The steps in a text, and what it left open. Throws a `Refusal` that points at whatever is not wholly understood. */
export function readWorkout(text: string, vocabulary: Vocabulary): Reading {
  refuseLongText(text);
  const lines = text.trim().replace(/\r\n?/g, "\n");
  const listed = vocabulary.timed ? withoutSections(lines) : { text: lines, headings: [] };
  const labelled = withoutLabels(listed.text, vocabulary);
  labelled.remarks.unshift(...listed.headings);
  const ofOutline = new Set<string>();
  const source = new Source(withBrackets(labelled.body, ofOutline).replace(/[^\S\n]+/g, " "), vocabulary.timed);
  const { tokens, titles } = tokenise(source, vocabulary, labelled.words.length > 0);
  if (titles[0] && tokens.every(({ kind }) => kind === "filler")) {
    throw source.ask(titles[0], "no-length", 'Give it a time, a distance or "until lap".');
  }
  const joined = withClimbJoined(tokens);
  const steps = warmUpFirst(new Grammar(joined.tokens, source, vocabulary).workout(), source);
  if (steps.length === 0)
    throw new Refusal("invalid_argument", message("notation.empty"), 'Give one, such as "40min @RPE3".');
  const labels = labelsOf(steps, labelled, titles, source, vocabulary);

  const all = unroll(steps);
  const climb: Climb = {};
  addClimb(climb, joined.ofWhole, source);
  shareClimb(climb, steps, source, vocabulary);
  if (hasClimb(climb)) for (const step of all) checkClimb(step, spanOf(joined.ofWhole), source);
  if ((["distanceM", "durationS"] as const).some((key) => sum(all, (step) => step[key] ?? 0) > LONGEST[key])) {
    throw source.refuse({ from: 0, to: text.length }, "too-much", "Check the counts and units.");
  }
  if (hasLoneTarget(steps)) {
    source.assumptions.add('A target is read as for its own step alone. To share it, write a ladder: "1-2-3km @RPE7".');
  }
  return { steps, assumptions: [...ofOutline, ...source.assumptions], ...labels };
}
