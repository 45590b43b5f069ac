import { Client, InMemoryTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { createServer } from "../../src/mcp/server.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { sharedGateway } from "../gateway/shared-gateway.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { connectClient, ONE_CLIENT_A_PROTOCOL } from "../support/client.ts";
import { testCoach, withoutPages } from "../support/coach.ts";
import { frontendOnto } from "../support/frontend.ts";
import { callers } from "../support/replies.ts";

withoutPages();

const INFO = { name: "stridebook-test", version: "1" };
const YES = { action: "accept", content: { agree: true } };
const NO = { action: "decline" };
const CHEST_PAIN = { kind: "symptom", note: "tight chest on a hill", flags: ["chest_pain"] };

/** The human at a client: shown forms pile up in `forms`, and `answer` gives each reply. */
function person() {
  const human = {
    forms: [],
    answer: (): object => NO,
    onForm({ params }) {
      human.forms.push(params);
      return human.answer();
    },
  };
  return human;
}

const callersOf = (client) =>
  callers(async (name, args) => {
    const { content, isError = false } = await client.callTool({ name, arguments: args });
    return { text: content[0].text, isError };
  });

/** A client onto a test coach. The coach's own `call` stands for another chat. */
async function asking({ coach, folder, env }, elicitation: object = {}) {
  const frontend = { ...frontendOnto(coach, folder, env), guides: async () => coach.guides };
  const server = createServer(async () => ({ frontend, call: (...request) => callTool(frontend, ...request) }));
  const client = new Client(INFO, { capabilities: { elicitation } });
  const human = person();
  client.setRequestHandler("elicitation/create", human.onForm);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  return { human, ...callersOf(client) };
}

const held = ({ coach: { store } }) =>
  JSON.stringify([store.athlete.read(), store.health.all(), store.journal.all(), store.plans.latest()]);

/** A no changes nothing, nor has anything changed while the form is open. A yes then does. Returns the form's text. */
async function needsYes(chat, tool: string, args: object) {
  const { human, call, refusal } = await asking(chat);
  const before = held(chat);
  expect(await refusal(tool, args)).toMatchObject({
    code: "declined",
    fix: expect.stringContaining("Do not ask again"),
  });
  let meanwhile: string | undefined;
  human.answer = () => {
    meanwhile = held(chat);
    return YES;
  };
  await call(tool, args);
  expect(meanwhile).toBe(before);
  expect(held(chat)).not.toBe(before);
  expect(human.forms).toHaveLength(2);
  return human.forms[1].message;
}

async function tooLong({ call }) {
  const changes = [{ op: "replace", id: "w5", text: "28km @E" }];
  const { proposal_id, findings } = await call("propose_change", { reason: "keen", changes });
  const rules = new Set(findings.filter(({ severity }) => severity === "limit").map(({ rule }) => rule));
  return { proposal_id, accept: [...rules].map((rule) => ({ rule, reason: "I feel\n\n“great”" })) };
}

describe("a limit", () => {
  test("is put to the athlete in their language and units, with the reason given for them", async () => {
    const chat = await plannedAthlete();
    await chat.call("update_athlete", { language: "fr", units: "imperial" });
    const text = await needsYes(chat, "apply_plan", await tooLong(chat));
    expect(text).toMatch(/^Ce plan dépasse les limites/);
    expect(text).toMatch(/17[.,]4\s?mi/);
    expect(text).toContain("« I feel great »");
  });

  test("that they agreed to is not applied once the plan has moved on", async () => {
    const chat = await plannedAthlete();
    const { human, refusal } = await asking(chat);
    const args = await tooLong(chat);
    human.answer = async () => {
      const other = await chat.call("propose_change", { reason: "busy", changes: [{ op: "skip", id: "w2" }] });
      await chat.call("apply_plan", { proposal_id: other.proposal_id });
      return YES;
    };
    expect((await refusal("apply_plan", args)).code).toBe("stale_proposal");
  });

  test("is asked about when undo brings it back, and a change within the limits is not", async () => {
    const chat = await plannedAthlete();
    const { human, call } = await asking(chat);
    const skip = await call("propose_change", { reason: "sore", changes: [{ op: "skip", id: "w1" }] });
    await call("apply_plan", { proposal_id: skip.proposal_id, accept: [{ rule: "pain", reason: "in case" }] });
    await call("log_health", { kind: "pain", area: "calf", note: "sore", level: 7, flags: [] });
    const { proposal_id } = await call("propose_change", { reason: "fine", changes: [{ op: "undo" }] });
    expect(human.forms).toEqual([]);
    await needsYes(chat, "apply_plan", { proposal_id, accept: [{ rule: "pain", reason: "fine" }] });
  });

  test.each([
    ["weekly-growth", "limit_share", 0.5, "from 20% to 50%"],
    ["easy-share", "limit_share", 0.5, "from 75% to 50%"],
    ["red-flag", "suspended_days", 0, "from 7 days to 0 days"],
    ["long-run-cap", "high_volume_from_km", 10, "from 120km to 10km"],
    ["recent-volume", "unknown_week_km", 90, "from 20km to 90km"],
  ])("in %s is not loosened through %s without a yes", async (rule, number, value, words) => {
    const args = { name: "Ana", rule_override: { rule, number, value } };
    const form = await needsYes(await testCoach(), "update_athlete", args);
    expect(form).toContain(words);
    expect(form).not.toContain(number);
  });

  test("is tightened freely, and taking that back loosens it", async () => {
    const chat = await testCoach();
    const { call } = await asking(chat);
    const own = { rule: "weekly-growth", number: "limit_share" };
    await call("update_athlete", { rule_override: { ...own, value: 0.1 } });
    expect(await needsYes(chat, "update_athlete", { rule_override: own })).toContain("from 10% to 20%");
  });
});

describe("a health hold", () => {
  const shin = { kind: "pain", area: "shin", note: "aches", level: 2, flags: [] };
  const thin = { kind: "symptom", note: "no period since May", flags: ["missed_periods"] };
  const knock = { kind: "pain", area: "head", note: "hit my head in a fall", level: 2, flags: [] };
  const fever = { kind: "illness", note: "flu", flags: ["fever"] };
  const pregnant = { kind: "pregnancy", note: "12 weeks" };
  const banned = { kind: "pain", area: "knee", note: "sore", level: 1, flags: [], clinician: { running: "none" } };
  const resolve = { id: "h1", resolved: true };
  const allow = { id: "h1", clinician: { running: "easy" } };

  test.each([
    ["resolving a red flag", [CHEST_PAIN], "log_health", resolve, "chest pain"],
    ["resolving it with no id", [CHEST_PAIN], "log_health", { resolved: true }, "red flag"],
    ["retracting it", [CHEST_PAIN], "retract_record", { id: "h1" }, "by mistake"],
    ["retracting it once resolved", [CHEST_PAIN, resolve], "retract_record", { id: "h1" }, "by mistake"],
    ["moving bone pain elsewhere", [shin, thin], "log_health", { id: "h1", area: "calf" }, "red flag"],
    ["resolving what made it grave", [shin, thin], "log_health", { id: "h2", resolved: true }, "shin"],
    ["retracting what made it grave", [shin, thin], "retract_record", { id: "h2" }, "shin"],
    ["calling a knock to the head an illness", [knock], "log_health", { id: "h1", kind: "illness" }, "red flag"],
    ["ending a fever", [fever], "log_health", resolve, "fever"],
    ["denying alarming words", [{ ...CHEST_PAIN, flags: undefined }], "log_health", { flags: [] }, "warning sign"],
    ["a clinician's leave in pregnancy", [pregnant], "log_health", allow, "clinician"],
    ["retracting a pregnancy", [pregnant, allow], "retract_record", { id: "h1" }, "by mistake"],
    ["replacing a clinician's ban", [banned], "log_health", allow, "clinician"],
  ])("is not lifted without a yes by %s", async (_, reports, tool, args, words) => {
    const chat = await testCoach();
    for (const report of reports) await chat.call("log_health", report);
    expect(await needsYes(chat, tool, args)).toContain(words);
  });

  test("is recorded and made graver with no form, and a niggle or a cold ends with none", async () => {
    const { human, call } = await asking(await testCoach());
    await call("log_health", shin);
    await call("log_health", resolve);
    await call("log_health", { kind: "illness", note: "runny nose" });
    await call("log_health", { id: "h2", flags: [], resolved: true });
    await call("log_health", { ...CHEST_PAIN, flags: undefined });
    await call("log_health", { id: "h3", flags: ["chest_pain"] });
    expect(human.forms).toEqual([]);
  });

  test("that grows while they answer is put to them again", async () => {
    const chat = await testCoach();
    await chat.call("log_health", CHEST_PAIN);
    const { human, refusal } = await asking(chat);
    human.answer = async () => {
      human.answer = () => NO;
      await chat.call("log_health", { id: "h1", flags: ["fainting"] });
      return YES;
    };
    expect((await refusal("log_health", resolve)).code).toBe("declined");
    expect(human.forms[1].message).toMatch(/^Something changed.*fainting/s);
  });
});

test.each([[{ action: "cancel" }], [{ action: "accept", content: { agree: false } }], [{ action: "accept" }]])(
  "%j is no yes",
  async (answer) => {
    const chat = await testCoach();
    await chat.call("log_health", CHEST_PAIN);
    const before = held(chat);
    const { human, refusal } = await asking(chat);
    human.answer = () => answer;
    expect((await refusal("retract_record", { id: "h1" })).code).toBe("declined");
    expect(held(chat)).toBe(before);
  },
);

test("a client that opens only links is not asked, and nobody is asked about a bad token", async () => {
  const chat = await testCoach();
  const withForms = await asking(chat);
  expect((await withForms.refusal("erase_data", { token: "erase-0" })).code).toBe("stale_proposal");
  const { call } = await asking(chat, { url: {} });
  expect((await call("erase_data", { token: (await call("erase_data")).token })).summary).toMatch(/^Erased/);
});

async function erasesOnlyOnYes({ call, refusal }, human) {
  await call("log_activity", { date: dayOf(-300), sport: "running", distance: "8km", duration: "45:00" });
  const { token } = await call("erase_data");
  expect((await refusal("erase_data", { token })).code).toBe("declined");
  human.answer = () => YES;
  expect((await call("erase_data", { token })).summary).toMatch(/^Erased/);
  expect(human.forms.map(({ message }) => message)).toEqual(Array(2).fill(expect.stringContaining("1 activity")));
}

test.each(ONE_CLIENT_A_PROTOCOL)("a %s client's athlete is asked before an erasure", async (kind) => {
  const human = person();
  await erasesOnlyOnYes(await connectClient({ kind, onForm: human.onForm }), human);
});

describe("on the gateway", () => {
  const here = sharedGateway();
  async function member(name: string, options = {}) {
    const { tokens } = await here.join(name);
    const client = new Client(INFO, { capabilities: { elicitation: {} }, ...options });
    const human = person();
    client.setRequestHandler("elicitation/create", human.onForm);
    const requestInit = { headers: { authorization: `Bearer ${tokens.access_token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(`${here.origin}/mcp`), { requestInit }));
    onTestFinished(() => client.close());
    return { human, ...callersOf(client) };
  }

  test("a 2026 client's athlete is asked, and told that their account goes too", async () => {
    const chat = await member("Ana", { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    await erasesOnlyOnYes(chat, chat.human);
    expect(chat.human.forms[0].message).toContain("Your account on this gateway");
  });

  test("a 2025 client cannot be asked, and works as before", async () => {
    const { human, call } = await member("Ben");
    await call("log_health", CHEST_PAIN);
    expect(await call("log_health", { resolved: true })).toHaveProperty("resolved");
    expect(human.forms).toEqual([]);
  });
});
