import { html } from "./html.ts";

export const PALETTES = {
  light: `--page: #f5f4f0; --card: #fff; --ink: #1c2127; --muted: #5d6672; --line: #e3e2dd; --soft: #f2f3f4;
    --accent: #1f5fc4; --accent-soft: #e6eefb; --good: #1a7544; --good-soft: #e3f3e9; --warn: #8a5a00; --warn-soft: #fcf0d6; --bad: #b3261e; --bad-soft: #fceae8`,
  dark: `--page: #101317; --card: #1a1e24; --ink: #e9ecf0; --muted: #9ca6b3; --line: #2c323b; --soft: #242a32;
    --accent: #86b4ff; --accent-soft: #1f2f4a; --good: #6fd19a; --good-soft: #193226; --warn: #eebd5c; --warn-soft: #382e18; --bad: #ff958c; --bad-soft: #3a2020`,
};

/** For a phone first. The last block widens it. */
export const STYLE = html`<style>
:root { color-scheme: light dark; ${PALETTES.light} }
@media (prefers-color-scheme: dark) { :root { ${PALETTES.dark} } }
* { box-sizing: border-box; margin: 0; min-width: 0 }
body { max-width: 1160px; margin: auto; padding: 0 12px 32px; background: var(--page); color: var(--ink); font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
:lang(ko) { word-break: keep-all }
ul { padding: 0; list-style: none }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: start; cursor: pointer }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
code { font-size: .8em }
h2 { font-size: 1.2rem }
main { display: grid; gap: 24px }
main > section[id] > h2 { margin: 0 4px 10px }
footer { margin: 24px 4px 0; font-size: .85rem }
.top { display: flex; flex-wrap: wrap; gap: 0 24px; align-items: baseline; justify-content: space-between; padding: 16px 4px 10px }
h1 { font-size: 1.15rem; letter-spacing: -.02em }
nav { display: flex; flex-wrap: wrap; gap: 0 18px; font-size: .9rem }
nav a { padding: 6px 0; color: var(--muted); text-decoration: none }
.card { padding: 16px; border: 1px solid var(--line); border-radius: 14px; background: var(--card) }
.muted { color: var(--muted) }
.eyebrow { color: var(--muted); font-size: .85rem; font-weight: 600 }
.link { color: var(--accent) }
.link::after { content: "\u00a0›" }
.link:hover, nav a:hover { text-decoration: underline }
.line { display: flex; flex-wrap: wrap; gap: 4px 16px; justify-content: space-between }
.caution { padding: 8px 12px; border-radius: 8px; background: var(--bad-soft); color: var(--bad); font-weight: 600 }
.health { border-color: var(--bad); background: var(--bad-soft) }
.health h2 { color: var(--bad) }
.health li { margin-top: 8px }
.lead, .trends { display: grid; gap: 12px }
.lead .card { display: flex; flex-direction: column; gap: 8px }
.lead h3 { font-size: 1.55rem; line-height: 1.2; letter-spacing: -.02em }
.lead h3 .link { color: inherit; letter-spacing: inherit }
.countdown { color: var(--accent); font-size: 1.55rem; font-weight: 700; letter-spacing: -.02em }
.foot { margin-top: auto; padding-top: 10px; border-top: 1px solid var(--line); color: var(--muted); font-size: .9rem }
progress { display: block; width: 100%; height: 8px; margin-top: 6px; border: 0; border-radius: 4px; overflow: hidden; appearance: none; background: var(--line) }
progress::-webkit-progress-bar { background: var(--line) }
progress::-webkit-progress-value { background: var(--good) }
progress::-moz-progress-bar { background: var(--good) }
.notation { padding: 10px 12px; border-radius: 8px; background: var(--soft); font: .9rem/1.5 ui-monospace, monospace; white-space: pre-line }
.targets { display: flex; flex-wrap: wrap; gap: 6px; font-size: .85rem }
.targets li, .tag { padding: 2px 10px; border-radius: 12px; background: var(--accent-soft); color: var(--accent) }
.zones { color: var(--muted); font-size: .85rem }
.zones b { color: var(--ink) }
.lead .also:not(:first-of-type) { margin-top: 6px; font-size: 1.1rem }
.tag { font-size: .75rem; white-space: nowrap }
.planned, .no_evidence, .extra { --tone: var(--muted); --tint: var(--soft) }
.planned.key { --tone: var(--accent); --tint: var(--accent-soft) }
.done, .reported { --tone: var(--good); --tint: var(--good-soft) }
.partial { --tone: var(--warn); --tint: var(--warn-soft) }
.skipped { --tone: var(--bad); --tint: var(--bad-soft) }
.sign { display: inline-grid; flex: none; place-content: center; width: 17px; height: 17px; border: 1.5px solid var(--tone); border-radius: 50%; color: var(--tone); font: 700 11px/1 system-ui, sans-serif }
.sign.done, .sign.skipped { background: var(--tone); color: var(--card) }
.sign.no_evidence { border-style: dashed }
.sign.extra { border-radius: 4px }
.state { display: inline-flex; gap: 6px; align-items: center; color: var(--muted); font-size: .85rem }
.calendar { padding: 4px 6px 12px }
.week { display: grid; grid-template-columns: repeat(7, 1fr); gap: 2px; padding: 8px 0; border-top: 1px solid var(--line) }
.week > header { display: flex; flex-wrap: wrap; grid-column: 1 / -1; gap: 0 8px; padding: 0 4px; color: var(--muted); font-size: .78rem }
.week h3 { color: var(--ink); font-size: inherit }
.week.firm h3 { color: var(--accent) }
.week > header b { margin-left: auto; font-weight: 600 }
.names { position: sticky; top: 0; padding: 4px 0; border: 0; background: var(--card); color: var(--muted); font-size: .75rem; text-align: center }
.day { display: flex; flex-direction: column; gap: 2px; font-size: .75rem; text-align: center }
.day time { align-self: center; padding: 0 7px; border-radius: 10px; color: var(--muted) }
[aria-current="date"] time { background: var(--accent); color: var(--card); font-weight: 700 }
.entry { display: flex; flex: auto; flex-direction: column; gap: 3px; align-items: center; min-height: 44px; padding: 6px 0; border: 1px solid transparent; border-radius: 8px; background: var(--tint); line-height: 1.2; text-align: center }
button.entry:hover, .entry.race { border-color: var(--tone) }
.entry.key { box-shadow: inset 0 -3px var(--tone) }
.entry.race { border-width: 2px }
.entry.no_evidence { border: 1px dashed var(--muted); background: none }
.entry.skipped .amount, .entry.doubted .amount { text-decoration: line-through }
.amount { font-size: .85rem; font-weight: 600 }
.amount small { display: block; font-weight: 400 }
.title { display: none }
summary { padding: 11px 4px; color: var(--accent); font-size: .9rem; cursor: pointer }
.week + details, .legend { border-top: 1px solid var(--line) }
.legend { display: flex; flex-wrap: wrap; gap: 6px 16px; padding: 12px 4px 0 }
.chart { display: block; width: 100%; max-width: 440px; height: auto; margin-inline: auto }
figure.card { display: flex; flex-direction: column; gap: 8px; padding: 14px 12px }
figure h3 { font-size: .95rem }
figcaption { display: grid; gap: 6px; font-size: .85rem }
.activities { padding: 0 }
.activities li + li { border-top: 1px solid var(--line) }
.activities button { display: grid; width: 100%; padding: 10px 16px; font-size: .9rem }
.activities button:hover b { color: var(--accent) }
.activities time { color: var(--muted); font-size: .8rem }
.name { font-size: 1rem }
.sheet { width: 100%; height: 100%; padding: 0; border: 0; background: #0008; color: inherit }
.outside { position: absolute; inset: 0; width: 100%; cursor: default; touch-action: pinch-zoom; -webkit-tap-highlight-color: transparent }
.panel { position: absolute; inset: auto 0 0; max-height: 88%; overflow: auto; padding: 0 16px 24px; border: 1px solid var(--line); border-radius: 18px 18px 0 0; background: var(--card); overscroll-behavior: contain }
.panel > * + * { margin-top: 14px }
.panel > header { position: sticky; top: 0; display: flex; gap: 12px; justify-content: space-between; padding: 16px 0 4px; background: var(--card) }
.close { flex: none; width: 44px; height: 44px; border-radius: 50%; background: var(--soft); font-size: 1.4rem; text-align: center }
dt { color: var(--muted); font-size: .8rem }
.figures { display: flex; flex-wrap: wrap; gap: 8px 24px }
.figures dd { font-size: 1.15rem; font-weight: 650 }
.remarks { display: grid; gap: 10px }
.remarks dd { white-space: pre-line }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; text-align: end }
caption { font-weight: 650; text-align: start }
th { color: var(--muted); font-weight: 400 }
th, td { padding: 4px; border-bottom: 1px solid var(--line) }
tbody th { text-align: start; white-space: nowrap }
@media (min-width: 860px) {
  body { padding-inline: 28px }
  .card { padding: 20px }
  .lead { grid-template-columns: 3fr 2fr; gap: 16px }
  .trends { grid-template-columns: repeat(auto-fill, minmax(340px, 1fr)); gap: 16px }
  .calendar { padding: 6px 16px 14px }
  .activities { padding: 0 }
  .week { grid-template-columns: 136px repeat(7, 1fr); gap: 6px }
  .week > header { flex-flow: column; grid-column: auto }
  .week h3 { font-size: .9rem }
  .week > header b { margin: 0 }
  .names, .day { text-align: start }
  .names span { padding-left: 7px }
  .day time { align-self: start }
  .entry { flex-flow: row wrap; gap: 3px 6px; align-content: start; padding: 7px 8px; text-align: start }
  .amount small { display: inline }
  .title { display: -webkit-box; width: 100%; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; font-size: .8rem }
  .activities button { grid-template-columns: 150px 1fr auto; gap: 16px; align-items: baseline; padding-inline: 20px }
  .panel { inset: 0; width: 520px; height: fit-content; margin: auto; padding-inline: 24px; border-radius: 18px }
}
</style>`;
