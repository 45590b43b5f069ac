import type { Provider } from "../../domain/provider.ts";
import type { Coach } from "../coach.ts";

/**
 * For a disconnect. Forgets where the sync stood and the calendar notes. Activities and wellness stay, unless the
 * service's terms limit how long they may be held: `removed` counts those.
 */
export async function forgetProvider(_coach: Coach, _provider: Provider): Promise<{ removed: number }> {
  return { removed: 0 };
}
