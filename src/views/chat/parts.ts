import type { Page } from "../dashboard/dashboard.ts";
import { type Content, html, type Markup } from "../dashboard/html.ts";
import type { Act } from "./contract.ts";

export type Tone = "good" | "warn" | "bad" | "calm";

/** The script finds the button again by its id, once the view has been drawn anew. */
export function actButton(id: string, label: string, act: Act, look: { isFirst?: boolean; isOn?: boolean }): Markup {
  const pressed = look.isOn !== undefined && html` aria-pressed="${String(look.isOn)}"`;
  return html`<button type="button" id="${id}" class="act ${look.isFirst && "first"}" data-act="${JSON.stringify(act)}"${pressed}>${label}</button>`;
}

export function card(above: string, title: string | undefined, body: Content): Markup {
  return html`<section class="card stack"><header>${title ? html`<p class="eyebrow">${above}</p><h1>${title}</h1>` : html`<h1 class="eyebrow">${above}</h1>`}</header>${body}</section>`;
}

export function points(lines: readonly (string | false | undefined)[]): Content {
  const items = [...new Set(lines)].flatMap((line) => (line ? html`<li>${line}</li>` : []));
  return items.length > 0 && html`<ul class="points">${items}</ul>`;
}

/** The first line at full size, and the others small beneath it. */
export function stacked([first, ...others]: readonly string[]): Content {
  return first && html`${first}${others.map((line) => html`<small>${line}</small>`)}`;
}

export function verdict(tone: Tone, title: string | undefined, body?: Content): Markup {
  return html`<div class="verdict ${tone}">${title && html`<b>${title}</b>`}${body}</div>`;
}

/** Nothing, when the body is empty. */
export function folded(title: string, body: Content): Content {
  return (
    body &&
    html`<details class="fold"><summary class="row"><span><b>${title}</b></span></summary><div class="stack">${body}</div></details>`
  );
}

/** The first cell heads its row. A column with nothing in it is left out. */
export function table(caption: string, headings: readonly string[], rows: readonly (readonly Content[])[]): Content {
  const filled = <Cell>(cells: readonly Cell[]): Cell[] =>
    cells.filter((_, column) => column === 0 || rows.some((row) => row[column]));
  const body = rows
    .map(filled)
    .map(
      ([head, ...cells]) =>
        html`<tr><th scope="row">${head}</th>${cells.map((cell) => html`<td>${cell || "–"}</td>`)}</tr>`,
    );
  const head = filled(headings).map((heading) => (heading ? html`<th scope="col">${heading}</th>` : html`<td></td>`));
  return (
    rows.length > 0 &&
    html`<div class="scroll"><table><caption>${caption}</caption><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`
  );
}

export function noPlan({ words }: Page): Markup {
  return html`<h2>${words("dashboard.today.noPlan")}</h2><p class="muted">${words("dashboard.today.askForPlan")}</p>`;
}
