import { z } from "zod";
import type { Coach } from "../../coach/coach.ts";
import { situationOf } from "../../coach/situation.ts";
import { currentFitness } from "../../coach/sports.ts";
import { type ConnectionCheck, checkConnections, connectables } from "../../coach/sync/connect.ts";
import { isConnected } from "../../coach/sync/status.ts";
import { isPedalled } from "../../domain/activity/recording/ride-measures.ts";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { FTP_W } from "../../domain/athlete/ftp.ts";
import { sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import { canonicalTimeZone } from "../../domain/measures/time-zone.ts";
import { KM_M } from "../../domain/measures/units.ts";
import type { Probe, ServiceProfile } from "../../domain/ports/service.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Format } from "../../text/format.ts";
import { inEnglish } from "../../text/say.ts";
import { historyText, probeText } from "../results/connections.ts";
import { statusLine } from "../results/sync.ts";
import { defineTool } from "../tool.ts";

/** Arguments of update_athlete that a service can suggest. */
const SETTINGS = {
  timezone: "timezone",
  max_hr: "maxHr",
  resting_hr: "restingHr",
  threshold_hr: "thresholdHr",
} as const;

function differences(profile: ServiceProfile, athlete: Athlete): object[] {
  return Object.entries(SETTINGS).flatMap(([field, name]) => {
    const held = profile[name];
    const offered = typeof held === "string" ? canonicalTimeZone(held) : held && Math.round(held);
    return offered && offered !== athlete[name] ? { field, service: offered, athlete: athlete[name] ?? "not set" } : [];
  });
}

/** A service holds a default FTP for everyone, so it is offered only to someone who rides. */
function ftpDifference({ ftpW }: ServiceProfile, coach: Coach, situation: Situation): object[] {
  const rides =
    sportsInPlay(situation).includes("cycling") ||
    situation.activities.some((one) => isPedalled(one.sport) && one.avgPowerW);
  if (!rides || !ftpW || ftpW < FTP_W.low || ftpW > FTP_W.high) return [];
  const [offered, { score }] = [Math.round(ftpW), currentFitness(coach, situation, "cycling")];
  if (offered === score || offered === situation.athlete.statedFitness?.cycling?.score) return [];
  return [{ field: "ftp", service: `${offered}W`, athlete: score ? `${score}W` : "not set" }];
}

/** Stridebook has no setting for these: it works out its own paces and zones. */
function otherFacts({ thresholdMPerS, hrZoneFloors, weightKg }: ServiceProfile, format: Format): object {
  return {
    threshold_pace: thresholdMPerS ? format.pace(KM_M / thresholdMPerS) : undefined,
    hr_zones_start_at: hrZoneFloors,
    weight: weightKg ? format.weight(weightKg) : undefined,
  };
}

function failing({ probes }: ConnectionCheck): string[] {
  return probes.filter(({ state }) => state === "failed").map(({ capability }) => capability);
}

function verdict(check: ConnectionCheck): string {
  const { label } = check.provider;
  if (!check.probes.some(({ state }) => state === "ok")) return `${label} does not work.`;
  return failing(check).length > 0 ? `${label} works, except for ${failing(check).join(", ")}.` : `${label} works.`;
}

/** One cause often stops several capabilities, and is reported once. */
function capabilities({ probes }: ConnectionCheck): object {
  const textOf = (probe: Probe): string => inEnglish(probeText(probe));
  return Object.fromEntries(
    probes.map((probe) => {
      const first = probes.find((other) => textOf(other) === textOf(probe));
      const isRepeat = probe.state === "failed" && first !== probe;
      return [probe.capability, isRepeat ? `failed, as ${first?.capability}` : textOf(probe)];
    }),
  );
}

export const checkConnectionsTool = defineTool({
  name: "check_connections",
  title: "Check connections",
  description: "Test connections when data is missing or stale, or learn how to connect one.",
  effect: "look",
  usesNetwork: true,
  input: z.strictObject({}),
  async run(_args, { coach, signal }) {
    const checks = await checkConnections(coach, undefined, signal);
    const situation = situationOf(coach);
    const services = checks.map((check) => {
      const { provider, sync, profile = {} } = check;
      const history = historyText(sync, provider);
      return {
        service: provider.label,
        route: check.route && inEnglish(check.route),
        capabilities: capabilities(check),
        last_sync: statusLine(sync, situation, coach.now()),
        history: history && inEnglish(history),
        settings_that_differ: [...differences(profile, situation.athlete), ...ftpDifference(profile, coach, situation)],
        also_holds: otherFacts(profile, situation.format),
      };
    });
    const others = connectables(coach).filter((provider) => !isConnected(provider));
    return {
      summary:
        checks.map(verdict).join(" ") ||
        "No service is connected, and none is needed: the coach works from imported files and what the athlete says.",
      services,
      not_connected: others.map(({ name, label }) =>
        coach.accountUrl ? label : `${label}: stridebook connect ${name}`,
      ),
      account_page: coach.accountUrl && `${coach.accountUrl}, for connections and the calendar feed`,
      next_steps: [
        checks.length === 0 &&
          `If they want one, the athlete ${coach.accountUrl ? "opens the account page" : "runs its command in a terminal"}. A key or password never goes in the chat.`,
        checks.some((check) => failing(check).length > 0) &&
          "Tell the athlete each cause and its fix. Reconnecting is theirs to do; no key or password goes in the chat.",
        checks.some((check) => !check.sync.syncedAt && check.probes.some(({ state }) => state === "ok")) &&
          "Call check_in to read the data.",
        services.some((service) => service.settings_that_differ.length > 0) &&
          "No setting was changed. Ask which values are right, and save only those with update_athlete.",
      ].filter(Boolean),
    };
  },
});
