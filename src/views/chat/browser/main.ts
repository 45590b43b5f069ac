// The script of every view. The server draws; this shows what it drew, and passes on what the athlete presses.
import { App, applyDocumentTheme, type McpUiHostContext } from "@modelcontextprotocol/ext-apps";
import { tagFor } from "../../../text/locale.ts";
import type { Act, Notice } from "../contract.ts";
import { addressOf, type Result } from "./subject.ts";

/** What the model needs of a result, to carry on from it. */
const TOLD_FIELDS = ["health", "summary", "dropped", "stale_deliveries", "next_steps"];
const MOST_TOLD = 8;

const root = document.documentElement;
const main = document.querySelector("main") as HTMLElement;
const notices: Record<string, Record<Notice, string>> = JSON.parse(main.dataset.notices ?? "{}");
const app = new App({ name: "Stridebook", version: "1" }, {});
const told: string[] = [];
let given: Record<string, unknown> = {};
let shown: Result | undefined;

function notice(name: Notice, tone?: "good" | "bad", detail?: string): HTMLElement {
  const element = document.createElement("p");
  element.className = tone ? `notice verdict ${tone}` : "notice small muted";
  element.role = tone === "bad" ? "alert" : "status";
  element.tabIndex = -1;
  element.append(notices[root.lang]?.[name] ?? "");
  if (detail) element.append(Object.assign(document.createElement("small"), { textContent: detail }));
  return element;
}

function follow({ theme, locale }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
  // The app's language serves until the server has given the athlete's.
  if (locale && !shown) root.lang = tagFor(locale, Object.keys(notices)) ?? root.lang;
}

function resultIn({ content }: { content?: { type: string; text?: string }[] }): Result | undefined {
  try {
    return JSON.parse(content?.[0]?.text ?? "");
  } catch {
    return undefined;
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

async function draw(result: Result): Promise<void> {
  const uri = addressOf(main.dataset.view ?? "", given, result);
  const [content] = (await app.readServerResource({ uri })).contents;
  const { language, html, error } = JSON.parse(content && "text" in content ? content.text : "");
  if (error) throw new Error(error.message);
  const unsaved = [...main.querySelectorAll<HTMLInputElement>("input[type=text]")].filter(
    ({ value, defaultValue }) => value !== defaultValue,
  );
  root.lang = language;
  // The server has escaped whatever came from outside.
  main.innerHTML = html;
  for (const { id, value } of unsaved) {
    const field = document.getElementById(id);
    if (field instanceof HTMLInputElement) field.value = value;
  }
}

/** What was chosen and typed beside a button. Undefined when there are fields, and they say nothing new. */
function enteredWith(button: HTMLElement): Record<string, unknown> | undefined {
  const fieldset = button.closest("fieldset");
  if (!fieldset) return {};
  const fields = [...fieldset.querySelectorAll<HTMLInputElement>(":checked, [type=text]")];
  // A note that came from a service must not be stored again as the athlete's own.
  function entered(name: string): string {
    const own = fields.filter(({ dataset }) => dataset.as === name);
    const isNew = own.some(({ type, value, defaultValue }) => type === "radio" || value !== defaultValue);
    return isNew ? own.flatMap(({ value }) => value.trim() || []).join(" ") : "";
  }
  const [effort, note] = [entered("effort"), entered("note")];
  return effort || note ? { ...(effort && { effort: Number(effort) }), ...(note && { note }) } : undefined;
}

/** Each update replaces the last, so it repeats the earlier acts. An app that takes none loses nothing stored. */
async function tellModel({ tool, told: what }: Act, args: object, result: Result): Promise<void> {
  const fields = Object.entries(result).filter(([name]) => TOLD_FIELDS.includes(name));
  told.push(`The athlete ${what}: ${tool} ${JSON.stringify(args)} gave ${JSON.stringify(Object.fromEntries(fields))}`);
  const text = ["Done in Stridebook's view and already stored; do not repeat it.", ...told.slice(-MOST_TOLD)].join(
    "\n",
  );
  await app.updateModelContext({ content: [{ type: "text", text }] }).catch(() => undefined);
}

/** Gives the cause, if the call failed. */
async function perform(act: Act, args: Record<string, unknown>): Promise<string | undefined> {
  try {
    const reply = await app.callServerTool({ name: act.tool, arguments: args });
    const result = resultIn(reply);
    // The view says that a proposal is stale or past a limit, in the athlete's language.
    if (["stale_proposal", "needs_acceptance", "unsafe_plan"].includes(result?.error?.code ?? "")) return "";
    if (reply.isError || !result) return result?.error?.message ?? "";
    void tellModel(act, args, result);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

async function press(button: HTMLElement): Promise<void> {
  if (!shown || main.ariaBusy === "true" || button.ariaPressed === "true") return;
  const entered = enteredWith(button);
  if (!entered) return button.closest("fieldset")?.querySelector("input")?.focus();
  const act: Act = JSON.parse(button.dataset.act ?? "");
  const groupId = button.closest("[data-group]")?.id ?? "";
  main.ariaBusy = "true";
  const failure = await perform(act, { ...act.args, ...entered });
  const isDrawn = await draw(shown).then(
    () => true,
    () => false,
  );
  main.ariaBusy = "false";
  for (const old of main.querySelectorAll(".notice")) old.remove();
  const group = document.getElementById(groupId) ?? main;
  const said = failure === undefined ? notice("saved") : notice("failed", "bad", failure);
  // An applied proposal says so itself.
  if (failure !== undefined || !isDrawn || act.tool !== "apply_plan") group.append(said);
  group.tabIndex = -1;
  (document.getElementById(button.id) ?? group).focus();
}

main.addEventListener("click", ({ target }) => {
  const button = (target as Element).closest<HTMLElement>("[data-act]");
  if (button) void press(button);
});

// A sandbox may forbid forms, so Enter is handled here. While an input method is composing, Enter is its own.
main.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.target.closest("fieldset")?.querySelector<HTMLElement>("[data-act]")?.click();
});

app.addEventListener("hostcontextchanged", follow);
app.addEventListener("toolinput", (input) => {
  given = input.arguments ?? {};
});
app.addEventListener("toolcancelled", () => main.replaceChildren(notice("nothing")));
app.addEventListener("toolresult", (reply) => {
  const result = resultIn(reply);
  follow(app.getHostContext());
  if (reply.isError || !result) return main.replaceChildren(notice("nothing"));
  shown = result;
  draw(result).catch((error: unknown) => main.replaceChildren(notice("unavailable", "bad", messageOf(error))));
});

await app.connect();
follow(app.getHostContext());
if (!main.hasChildNodes()) main.append(notice("loading"));
