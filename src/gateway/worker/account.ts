import type { Coach } from "../../coach/coach.ts";
import { connectables, connectWithKey, disconnectProvider } from "../../coach/sync/connect.ts";
import { ProviderFailure } from "../../domain/ports/provider-failure.ts";
import { inEnglish } from "../../text/say.ts";
import type { News } from "../pages.ts";

/** What the account page shows of a home. `route` is absent for a service that is not connected. */
export interface AccountFacts {
  timeZone: string;
  services: { name: string; label: string; route?: string; keyPlace?: string }[];
}

export function accountFacts(coach: Coach): AccountFacts {
  return {
    timeZone: coach.store.athlete.read().timezone ?? coach.machineTimeZone,
    services: connectables(coach).map(({ name, label, connection }) => {
      const route = connection.route();
      return { name, label, route: route && inEnglish(route), keyPlace: connection.personalKey?.place };
    }),
  };
}

export async function changeConnection(
  coach: Coach,
  { act, provider: name, key = "" }: { act?: string; provider?: string; key?: string },
): Promise<News> {
  const provider = connectables(coach).find((one) => one.name === name);
  if (!provider) return { problem: "That service is not offered here, so nothing was saved." };
  if (act === "disconnect")
    return {
      done: [`${provider.label} is disconnected.`, ...(await disconnectProvider(coach, provider)).leftToDo]
        .map(inEnglish)
        .join(" "),
    };
  if (key.trim() === "") return { problem: "Paste the key first." };
  try {
    await connectWithKey(coach, provider, key.trim());
    return { done: `${provider.label} is connected.` };
  } catch (error) {
    if (!(error instanceof ProviderFailure)) throw error;
    return { problem: `${error.message} The key was not saved.` };
  }
}
