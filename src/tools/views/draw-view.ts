import { readerOf, situationOf } from "../../coach/situation.ts";
import { purgeExpired } from "../../coach/sync/expire.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Language } from "../../text/language.ts";
import type { ViewName } from "../../views/chat/names.ts";
import { type Content, sourceOf } from "../../views/dashboard/html.ts";
import { wellFormed } from "../result.ts";
import { errorReply, type Frontend, type Reply } from "../wrapper.ts";
import { type Reading, subject } from "./reading.ts";

/** Each loads when it is first shown, so that today's card does not wait for the chart library. */
const VIEWS: Record<ViewName, () => Promise<{ draw(reading: Reading): Content | Promise<Content> }>> = {
  today: () => import("./today.ts"),
  plan: () => import("./plan.ts"),
  proposal: () => import("./proposal.ts"),
  activity: () => import("./activity.ts"),
  trends: () => import("./trends.ts"),
  race: () => import("./race.ts"),
};

function subjectIn(json: string): ReturnType<typeof subject.parse> {
  try {
    return subject.parse(JSON.parse(json));
  } catch {
    throw new Refusal("invalid_argument", "This is not the address of a view.", "Call the view's tool again.");
  }
}

/** `{"language","html"}`, or an error as a tool gives it. It is drawn from stored state, and stores nothing. */
export async function drawView(frontend: Frontend, name: ViewName, json: string): Promise<Reply> {
  let language: Language | undefined;
  try {
    const asked = subjectIn(json);
    const [{ draw }, stored] = await Promise.all([VIEWS[name](), frontend.coach()]);
    purgeExpired(stored);
    const coach = { ...stored, isUnattended: true };
    const situation = readerOf(coach, situationOf(coach));
    language = situation.language;
    const drawn = sourceOf(await draw({ ...asked, coach, situation }));
    return { text: JSON.stringify({ language, html: wellFormed(frontend.redact(drawn)) }), isError: false };
  } catch (error) {
    return errorReply(error, { ...frontend, language });
  }
}
