import { datesIn } from "../../text/language.ts";
import { wordsIn } from "../../text/words.ts";
import { TREND_CHARTS } from "../charts/data.ts";
import { activities } from "./activities.ts";
import { calendar } from "./calendar.ts";
import type { Dashboard, Page } from "./dashboard.ts";
import { type Content, html, sourceOf } from "./html.ts";
import { chartImage, dotted } from "./parts.ts";
import { STYLE } from "./style.ts";
import { healthCard, todayAndGoal } from "./today.ts";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

const GENERATOR = html`<meta name="generator" content="Stridebook">`;

/** Tells a page that may be replaced from a file of the athlete's. */
export function isDashboard(text: string): boolean {
  return text.includes(sourceOf(GENERATOR));
}

export function trendCharts({ trends, words, caveats }: Page): Content {
  const figures = TREND_CHARTS.flatMap((name) => {
    const svg = trends[name];
    return svg
      ? html`<figure class="card"><h3>${words(`dashboard.trends.titles.${name}`)}</h3>${chartImage(svg, words(`dashboard.trends.titles.${name}`))}<figcaption class="muted">${[words(`dashboard.trends.notes.${name}`), ...(caveats[name] ?? [])].map((text) => html`<p>${text}</p>`)}</figcaption></figure>`
      : [];
  });
  return (
    figures.length > 0 &&
    html`<section id="trends"><h2>${words("dashboard.trends.title")}</h2><div class="trends">${figures}</div></section>`
  );
}

/** One file that holds all it needs, runs no script and may ask the network for nothing. */
export function renderDashboard(dashboard: Dashboard): string {
  const { language = "en", format, plan, today } = dashboard.situation;
  const page = { ...dashboard, words: wordsIn(language), dates: datesIn(language), format };
  const { words, dates } = page;
  const sections = [
    { id: "calendar", title: words("dashboard.calendar.title"), content: calendar(page) },
    { id: "trends", title: words("dashboard.trends.title"), content: trendCharts(page) },
    { id: "activities", title: words("dashboard.activity.title"), content: activities(page) },
  ].filter(({ content }) => content);
  return sourceOf(html`<!doctype html>
    <html lang="${language}"><head><meta charset="utf-8">${GENERATOR}
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${dotted(["Stridebook", plan?.name])}</title><link rel="icon" href="data:,">${STYLE}</head>
    <body><header class="top"><h1>Stridebook</h1>
    <nav>${sections.length > 1 && sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav></header>
    <main>${healthCard(page)}${todayAndGoal(page)}${sections.map(({ content }) => content)}</main>
    <footer class="muted">${words("dashboard.footer", { day: dates.full(today) })} <code>stridebook dashboard</code></footer></body></html>
  `);
}
