import type { SportName } from "../../domain/activity/activity.ts";
import { climbText, type Totals, type Volume } from "../../domain/activity/totals.ts";
import type { Day, DayRange } from "../../domain/measures/calendar.ts";
import { highest } from "../../domain/measures/numbers.ts";
import { formatOf } from "../../text/swim-text.ts";
import type { Page } from "../dashboard/dashboard.ts";
import { type Content, html } from "../dashboard/html.ts";
import { trendCharts } from "../dashboard/page.ts";
import { type State, sign } from "../dashboard/parts.ts";
import { healthCard } from "../dashboard/today.ts";
import { card, stacked, table, verdict } from "./parts.ts";

export interface ReviewCard {
  days: DayRange;
  verdict: "on track" | "unproven" | "time to change";
  /** What became of each workout that was due. */
  states: State[];
  volumes: { sport: SportName; volume: Volume }[];
  /** By week, month or year, in the sports that they train. `label` is a date, or as much of one as names the part. */
  parts: { from: Day; label: string; done: Totals }[];
  byTime: boolean;
  proposal?: Content;
}

const VERDICTS = {
  "on track": ["good", "onTrack"],
  unproven: ["calm", "unproven"],
  "time to change": ["warn", "change"],
} as const;

function amount(sport: SportName, totals: Totals, page: Page): Content {
  const { count, distanceM, durationS, ascentM, unmeasured } = totals;
  if (count === 0) return undefined;
  const format = formatOf({ sport, distanceM }, page.format);
  const isGuess = unmeasured > 0 && durationS > 0;
  const distance = distanceM > 0 && !isGuess && format.distance(distanceM);
  const lines = [durationS > 0 && format.duration(durationS), distance, climbText(ascentM, page.format)];
  return stacked(lines.flatMap((line) => line || []));
}

function bars({ parts, byTime }: ReviewCard, { dates, format }: Page): Content {
  const size = ({ distanceM, durationS }: Totals): number => Math.round(byTime ? durationS : distanceM);
  const most = highest(parts, ({ done }) => size(done));
  const rows = parts.map(({ from, label, done }) => {
    const text = done.count === 0 ? "–" : byTime ? format.duration(done.durationS) : format.distance(done.distanceM);
    return html`<span class="muted">${label === from ? dates.short(from) : label}</span><progress max="${most}" value="${size(done)}" aria-hidden="true"></progress><b>${text}</b>`;
  });
  return parts.length > 2 && most > 0 && html`<div class="bars">${rows}</div>`;
}

export function trendsView(review: ReviewCard, page: Page): Content {
  const { days, states, volumes, proposal } = review;
  const { words, dates } = page;
  const [tone, name] = VERDICTS[review.verdict];
  const counts = [...new Set(states)]
    .sort()
    .map(
      (state) =>
        html`<span class="state">${sign(state)} ${words(`dashboard.states.${state}`)} <b>${states.filter((one) => one === state).length}</b></span>`,
    );
  // With no pace known, a planned distance is a guess.
  const planned = ({ sport, volume }: ReviewCard["volumes"][number]): Totals =>
    page.weeks[0]?.byTime && sport !== "swimming" ? { ...volume.planned, distanceM: 0 } : volume.planned;
  return [
    healthCard(page),
    card(words("chat.trends.review"), dates.fullSpan(days.from, days.to), [
      verdict(tone, words(`chat.trends.verdicts.${name}`)),
      table(
        "",
        ["", words("chart.planned"), words("chart.done")],
        volumes.map((one) => [
          words(`sport.${one.sport}`),
          amount(one.sport, planned(one), page),
          amount(one.sport, one.volume.done, page),
        ]),
      ),
      counts.length > 0 && html`<p class="acts">${counts}</p>`,
      bars(review, page),
    ]),
    trendCharts(page),
    proposal,
  ];
}
