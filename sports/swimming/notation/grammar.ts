import type { Block } from "../../../src/domain/workout/workout.ts";
import { mapSteps, stepsIn } from "../workouts/timing.ts";
import { countOf, MOST_DEPTH, type Nested, restOf, takeBody, takeReversed } from "./amounts.ts";
import { withIncluded } from "./including.ts";
import { keepAsNote } from "./labels.ts";
import { isLabel, type Lookahead, SEPARATORS } from "./lookahead.ts";
import { takeWords } from "./manners.ts";
import { inheriting } from "./meaning.ts";
import { blocksOf, type Phrase, repeated } from "./phrase.ts";
import { type Section, takeLabel } from "./sections.ts";
import { takeTail } from "./tail.ts";
import type { Token, TokenOf } from "./tokens.ts";

// How sets follow, hold and repeat one another.

export function readBlocks(cursor: Lookahead): Block[] {
  const blocks = sequence(cursor, 0, () => false);
  const stray = cursor.peek();
  if (stray) throw cursor.reader.source.refuse(stray, "stray-close", "Remove it, or open a bracket before it.");
  return blocks;
}

function sequence(cursor: Lookahead, depth: number, endsAt: (token: Token, blocks: Block[]) => boolean): Block[] {
  const { source } = cursor.reader;
  const blocks: Block[] = [];
  let section: Section | undefined;
  let hasSets = false;
  const open = (next?: Section): void => {
    if (section && !section.isUsed) keepAsNote(source.text.slice(section.span.from, section.span.to), source);
    [section, hasSets] = [next, false];
  };
  for (let token = cursor.peek(); token && token.kind !== "close" && !endsAt(token, blocks); token = cursor.peek()) {
    if (SEPARATORS.includes(token.kind)) {
      cursor.at += 1;
      if (token.kind !== "line") continue;
      cursor.indent = token.indent;
      if (hasSets && section?.reach === "line") open();
      continue;
    }
    const label = takeLabel(cursor);
    if (label) {
      open(label);
      continue;
    }
    const read = takeSet(cursor, depth);
    const manner = section?.manner ?? {};
    blocks.push(...mapSteps(read, (step) => (step.role === "work" ? inheriting(step, manner) : step)));
    if (section && stepsIn(read).some(({ role }) => role === "work" || role === manner.role)) section.isUsed = true;
    hasSets = true;
    if (section?.reach === "set") open();
  }
  open();
  return blocks;
}

function bracketed(cursor: Lookahead, open: Token, depth: number): Block[] {
  const { source } = cursor.reader;
  if (depth >= MOST_DEPTH) throw source.refuse(open, "too-deep", `Nest at most ${MOST_DEPTH} deep.`);
  const blocks = sequence(cursor, depth + 1, () => false);
  if (!cursor.take("close")) throw source.refuse(open, "unclosed", "Close the bracket.");
  if (blocks.length === 0) throw source.refuse(open, "empty-brackets", "Put a swim in them.");
  return blocks;
}

/** "3 rounds:" holds the rest of its line, or the lines below up to a gap, a label or less indentation. */
function rounds(cursor: Lookahead, token: TokenOf<"times">, depth: number): Block[] {
  const { source } = cursor.reader;
  if (depth >= MOST_DEPTH) throw source.refuse(token, "too-deep", `Nest at most ${MOST_DEPTH} deep.`);
  cursor.take("colon");
  const [own, below] = [cursor.indent, cursor.take("line")];
  const inner = sequence(cursor, depth + 1, (next) => {
    if (next.kind !== "line") return isLabel(next);
    return (
      !below ||
      next.isBlank ||
      (below.indent > own && next.indent <= own) ||
      (below.indent <= own && cursor.peek(2)?.kind === "colon")
    );
  });
  const end = inner.findIndex((block) => stepsIn([block]).some(({ role }) => role === "cooldown"));
  const held = end < 0 ? inner : inner.slice(0, end);
  if (held.length === 0)
    throw source.ask(token, "one-or-several", 'Put brackets around what is repeated: "3x(200, 4x50)".');
  if (held.length > 1 && (below?.indent ?? own) <= own) {
    source.assumptions.add(
      `${source.quote(token)} is read as repeating all that follows it, up to a gap, a label or the cool-down.`,
    );
  }
  return [...repeated(countOf(cursor, token), held), ...inner.slice(held.length)];
}

function takeSet(cursor: Lookahead, depth: number): Block[] {
  const { source } = cursor.reader;
  const first = cursor.peek();
  if (!first) return [];
  const rest = cursor.take("rest");
  if (rest) return [restOf(cursor, rest)];
  const phrase: Phrase = {
    span: { ...first },
    counts: [],
    body: [],
    isGroup: false,
    manner: {},
    turns: [],
    timings: [],
  };
  const nested: Nested = {
    bracketed: (open, inner) => bracketed(cursor, open, inner),
    set: (inner) => takeSet(cursor, inner),
  };
  takeWords(cursor, phrase);
  for (let times = cursor.take("times"); times; times = cursor.take("times")) {
    const next = cursor.peek();
    const isBracketed = next?.kind === "open" || (next?.kind === "line" && cursor.peek(1)?.kind === "open");
    if (isBracketed) cursor.take("line");
    else if (phrase.counts.length === 0 && (times.isRounds || next?.kind === "colon" || next?.kind === "line")) {
      return mapSteps(rounds(cursor, times, depth), (step) => inheriting(step, phrase.manner));
    }
    if (phrase.counts.length >= MOST_DEPTH) throw source.refuse(times, "too-deep", `Nest at most ${MOST_DEPTH} deep.`);
    if (takeReversed(cursor, times, phrase)) break;
    phrase.counts.push(countOf(cursor, times));
  }
  if (phrase.body.length === 0) takeBody(cursor, nested, phrase, depth);
  takeTail(cursor, nested, phrase, depth);
  phrase.span.to = cursor.peek(-1)?.to ?? first.to;
  const blocks = blocksOf(phrase, cursor.reader);
  const including = cursor.take("including");
  return including ? withIncluded(cursor, nested, blocks, including, depth) : blocks;
}
