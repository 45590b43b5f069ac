import { LANGUAGES } from "../../text/language.ts";
import { wordsIn } from "../../text/words.ts";
import { html, sourceOf } from "../dashboard/html.ts";
import { STYLE } from "../dashboard/style.ts";
import { NOTICES } from "./contract.ts";
import type { ViewName } from "./names.ts";
import { CHAT_STYLE } from "./style.ts";

/** The page that a chat app loads. It is the same for every athlete, since an app may keep it and share it. */
export function shell(view: ViewName, script: string): string {
  const notices = LANGUAGES.map((language) => [
    language,
    Object.fromEntries(NOTICES.map((name) => [name, wordsIn(language)(`chat.notices.${name}`)])),
  ]);
  const page = html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Stridebook</title>${STYLE}${CHAT_STYLE}</head>
    <body><main data-view="${view}" data-notices="${JSON.stringify(Object.fromEntries(notices))}"></main>`;
  return `${sourceOf(page)}<script type="module">${script}</script></body></html>`;
}
