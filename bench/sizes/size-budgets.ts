import { maxBy, sum } from "../../src/domain/measures/numbers.ts";
import { INSTRUCTIONS } from "../../src/mcp/instructions.ts";
import { listings } from "../../src/tools/listings.ts";
import { RESULT_LIMIT_CHARS } from "../../src/tools/result-size.ts";
import type { BenchAthlete } from "../athlete.ts";
import type { Measurement } from "../benchmark.ts";
import { followerExchanges, RUNNER, TRIATHLETE } from "./followers.ts";
import { saidTwice } from "./said-twice.ts";
import { type Exchange, usualExchanges } from "./usual-calls.ts";

const MOST_LIST_BYTES = 30_000;
const MOST_MORNING_BYTES = 10_000;
const MOST_RUNNER_BYTES = 2000;
const MOST_TRIATHLETE_BYTES = 2800;
const MOVE_TOKENS = 150;
/** No tokenizer is used. English runs at about four bytes a token and JSON at about three, so two counts high. */
const BYTES_A_TOKEN = 2;

/** The calls of a runner with ten years on record, and of a runner and a triathlete in a peak week. */
export interface Chats {
  tenYears: Exchange[];
  runner: Exchange[];
  triathlete: Exchange[];
  /** `get_guide`'s reply for the daily-check skill. */
  dailySkill: string;
}

export async function chatsOf(tenYears: BenchAthlete, folder: (name: string) => string): Promise<Chats> {
  return {
    tenYears: await usualExchanges(tenYears),
    runner: await followerExchanges(folder("runner"), RUNNER),
    triathlete: await followerExchanges(folder("triathlete"), TRIATHLETE),
    dailySkill: await tenYears.call("get_guide", { topic: "daily-check" }),
  };
}

function bytesWithin(name: string, text: string, most: number): Measurement {
  const bytes = Buffer.byteLength(text);
  return { name, figure: `${bytes} bytes`, target: `at most ${most}`, met: bytes > 0 && bytes <= most };
}

function noneOf(name: string, found: readonly string[]): Measurement {
  return { name, figure: found.join(", ") || "none", target: "none", met: found.length === 0 };
}

function longestCheckIn(exchanges: readonly Exchange[]): string {
  const checkIns = exchanges.filter(({ tool }) => tool === "check_in");
  return maxBy(checkIns, ({ reply }) => Buffer.byteLength(reply))?.reply ?? "";
}

function longestResult(name: string, exchanges: readonly Exchange[]): Measurement {
  const longest = maxBy(exchanges, ({ reply }) => reply.length);
  return {
    name,
    figure: `${longest?.reply.length} characters (${longest?.tool})`,
    target: `at most ${RESULT_LIMIT_CHARS}`,
    met: longest !== undefined && longest.reply.length <= RESULT_LIMIT_CHARS,
  };
}

function moveBudget(exchanges: readonly Exchange[]): Measurement {
  const bytes = sum(
    exchanges.filter(({ tool }) => tool === "propose_change" || tool === "apply_plan"),
    ({ tool, args }) => Buffer.byteLength(JSON.stringify({ name: tool, arguments: args })),
  );
  const tokens = Math.ceil(bytes / BYTES_A_TOKEN);
  return {
    name: "what the model writes to move one run, preview and apply",
    figure: `${tokens} tokens (${bytes} bytes, counted at ${BYTES_A_TOKEN} bytes a token)`,
    target: `under ${MOVE_TOKENS}`,
    met: tokens > 0 && tokens < MOVE_TOKENS,
  };
}

export function sizeBudgets({ tenYears, runner, triathlete, dailySkill }: Chats): Measurement[] {
  const list = JSON.stringify({ tools: listings, instructions: INSTRUCTIONS });
  // A client without skills of its own loads `get_guide` to read one.
  const loaded = listings.filter(({ name, _meta }) => _meta?.["anthropic/alwaysLoad"] || name === "get_guide");
  const beforeResult = INSTRUCTIONS + JSON.stringify(loaded) + dailySkill;
  const [ofRunner, ofTriathlete] = [longestCheckIn([...tenYears, ...runner]), longestCheckIn(triathlete)];
  // A tool's own paging also fills `cut`, in other words.
  const cut = [...tenYears, ...runner, ...triathlete].filter(({ reply }) =>
    JSON.parse(reply).cut?.includes("Cut to fit"),
  );
  return [
    bytesWithin(`${listings.length} tools listed, with the instructions`, list, MOST_LIST_BYTES),
    bytesWithin("all that is read for a runner's morning", beforeResult + ofRunner, MOST_MORNING_BYTES),
    bytesWithin("all that is read for a triathlete's morning", beforeResult + ofTriathlete, MOST_MORNING_BYTES),
    bytesWithin("a runner's longest usual check-in", ofRunner, MOST_RUNNER_BYTES),
    bytesWithin("a triathlete's longest usual check-in", ofTriathlete, MOST_TRIATHLETE_BYTES),
    longestResult("a runner's longest default result", [...tenYears, ...runner]),
    longestResult("a triathlete's longest default result", triathlete),
    noneOf(
      "results cut to fit",
      cut.map(({ tool }) => tool),
    ),
    noneOf("sentences that a triathlete's result gives twice", triathlete.flatMap(saidTwice)),
    moveBudget(tenYears),
  ];
}
