import { html } from "../dashboard/html.ts";
import { PALETTES } from "../dashboard/style.ts";

/** On top of the dashboard's. The theme is the chat app's, and the page is as tall as what it shows. */
export const CHAT_STYLE = html`<style>
:root[data-theme="light"] { ${PALETTES.light} }
:root[data-theme="dark"] { ${PALETTES.dark} }
body { max-width: 820px; margin: 0; padding: 0; background: none; font-size: 15px }
main, .stack { display: grid; gap: 10px; align-content: start }
main[aria-busy="true"] .act { opacity: .6; cursor: progress }
.card { padding: 14px }
h1 { font-size: 1.2rem; line-height: 1.25 }
h2, .workout h2 { font-size: 1.05rem }
h3 { font-size: .95rem }
.workout, .part { padding-top: 12px; border-top: 1px solid var(--line) }
.foot { display: grid; gap: 4px; margin-top: 0 }
.small, .points { font-size: .88rem }
.points { display: grid; gap: 4px; padding-inline-start: 1.1em; list-style: disc }
.verdict { display: grid; gap: 4px; padding: 10px 12px; border-radius: 10px; background: var(--tint) }
.verdict > b { color: var(--tone) }
.good { --tone: var(--good); --tint: var(--good-soft) }
.warn { --tone: var(--warn); --tint: var(--warn-soft) }
.bad { --tone: var(--bad); --tint: var(--bad-soft) }
.calm { --tone: var(--ink); --tint: var(--soft) }
.acts { display: flex; flex-wrap: wrap; gap: 8px }
.act, .choices span { display: grid; place-content: center; min-height: 44px; padding: 4px 16px; border: 1px solid var(--muted); border-radius: 10px; font-weight: 600; text-align: center; cursor: pointer }
.acts > .act { flex: 1 1 0 }
.acts:has(.act) { max-width: 488px }
.act.first { border-color: var(--accent); background: var(--accent); color: var(--card) }
.act[aria-pressed="true"], .choices :checked + span { border-color: var(--accent); background: var(--accent-soft); color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent) }
fieldset { display: grid; gap: 8px; padding: 0; border: 0 }
legend { margin-bottom: 6px; padding: 0; color: var(--muted); font-size: .85rem }
.choices { display: grid; grid-template-columns: repeat(3, 1fr); gap: 6px; max-width: 488px }
.choices.scale { grid-template-columns: repeat(5, 1fr) }
.choices label { display: grid; position: relative }
.choices span { padding-inline: 4px; border-color: var(--line); font-weight: 400 }
.choices input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer }
.choices :focus-visible + span { outline: 2px solid var(--accent); outline-offset: 2px }
.said { display: grid; grid-template-columns: 1fr auto; gap: 6px; max-width: 488px }
.said input { width: 100%; padding: 0 12px; border: 1px solid var(--muted); border-radius: 10px; background: none; color: inherit; font: inherit; font-size: 16px }
.days > li, .weeks > li { border-top: 1px solid var(--line) }
.days > li { display: grid; grid-template-columns: 3.1em 1fr; gap: 8px; align-items: start }
.days time { display: grid; margin: 6px 0; padding: 3px 0; border-radius: 8px; color: var(--muted); font-size: .75rem; line-height: 1.25; text-align: center }
.days [aria-current="date"] time { color: var(--card) }
.days time b { font-size: .95rem }
.row { display: flex; gap: 8px; align-items: center; min-height: 50px; padding: 6px 0; color: inherit; font-size: .92rem; line-height: 1.3 }
.row > span:not(.sign) { display: grid; flex: 1 }
.row small { color: var(--muted); font-size: .82rem }
.row > b { flex: none; max-width: 50%; text-align: end }
summary.row::-webkit-details-marker { display: none }
summary.row::after { flex: none; width: 14px; color: var(--muted); content: "›"; text-align: center }
[open] > summary.row::after { rotate: 90deg }
details > .stack { padding-bottom: 12px; font-size: .9rem }
.fold > summary { min-height: 44px }
.fold { border-top: 1px solid var(--line) }
.stack > .fold + .fold { margin-top: -10px }
.stack > .fold:has(+ .part), .card > .fold:last-child { margin-bottom: -10px }
.workout .fold { margin-block: -6px; border: 0; color: var(--muted) }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.scroll { overflow-x: auto }
.scroll td { white-space: nowrap }
.scroll td, .scroll th { vertical-align: top }
.scroll thead th { overflow-wrap: normal }
.scroll thead th:first-child { text-align: start }
.scroll tbody th { color: inherit; white-space: normal }
.scroll small { display: block; color: var(--muted); white-space: normal }
.fold caption { position: absolute; clip-path: inset(50%) }
.change { display: grid; grid-template-columns: 1fr 1fr; gap: 2px 6px; font-size: .88rem }
.change h3 { grid-column: 1 / -1; color: var(--muted); font-size: .8rem }
.change > div { display: grid; gap: 6px; align-content: start; padding: 6px 8px; border-radius: 8px; background: var(--soft) }
.change > div:last-child { background: var(--accent-soft) }
.change p { display: grid }
.change small { font-size: .8rem }
.change > b { padding: 0 8px }
.bars { display: grid; grid-template-columns: auto 1fr auto; gap: 4px 10px; align-items: center; font-size: .85rem }
.bars progress { margin: 0 }
.bars b { text-align: end }
#trends > h2 { margin: 4px 4px 8px }
.trends { grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr)); gap: 10px }
</style>`;
