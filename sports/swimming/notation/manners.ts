import { isAmount } from "./labels.ts";
import { formOf, isLabel, isSpoken, type Lookahead } from "./lookahead.ts";
import { combined, mannerOf } from "./meaning.ts";
import type { Phrase } from "./phrase.ts";
import type { Manner } from "./words.ts";

// The words that say how a set is swum.

export function takeManner(cursor: Lookahead): Manner {
  let manner: Manner = {};
  for (let token = cursor.peek(); token && isSpoken(token); token = cursor.peek()) {
    if (cursor.peek(1)?.kind === "colon" && isLabel(token) && cursor.at > 0 && !isAmount(cursor.peek(-1))) break;
    if (
      token.kind === "word" &&
      Object.keys(token.manner).length === 0 &&
      manner.drill &&
      formOf(cursor.peek(-1)) &&
      !manner.cues
    ) {
      throw cursor.reader.source.ask(token, "misfit", 'To divide a repetition, write "50 drill/swim".');
    }
    manner = combined(manner, mannerOf(token, cursor.reader) ?? {}, token, cursor.reader);
    cursor.at += 1;
  }
  return manner;
}

/** Words, or several of them between slashes. False when there are none. */
export function takeWords(cursor: Lookahead, phrase: Phrase): boolean {
  const [from, first] = [cursor.at, cursor.peek()];
  const turns = [takeManner(cursor)];
  if (!first || cursor.at === from) return false;
  while (cursor.isListed() && !cursor.startsSet(1)) {
    cursor.at += 1;
    turns.push(takeManner(cursor));
  }
  // Equipment and a role are for the whole, wherever in the list they stand.
  const isKit = turns.every(
    ({ aids, drill, ...others }) => (aids ?? drill === "pull") && drill !== "kick" && Object.keys(others).length === 0,
  );
  const isList = turns.length > 1 && !isKit;
  for (const turn of turns) {
    const { role, aids } = turn;
    phrase.manner = combined(
      phrase.manner,
      isList ? { ...(role && { role }), ...(aids && turn === turns.at(-1) && { aids }) } : turn,
      first,
      cursor.reader,
    );
  }
  if (isList) phrase.turns.push(...turns.map(({ role, ...turn }) => turn));
  return true;
}
