import type { Provider, ProviderHost } from "../../src/domain/provider.ts";
import type { GarminApi } from "./api.ts";
import { garminCalendar, garminCalendarNotes } from "./calendar/index.ts";
import { disconnect } from "./disconnect.ts";
import type { Doors } from "./doors.ts";
import { heldBy, routeOf } from "./held.ts";
import { KEY_PAGE } from "./hosts.ts";

/** Everything that uses the network is loaded on first use, since every chat waits for the server to start. */
export function garminProvider(host: ProviderHost): Provider {
  let opened: Promise<Doors> | undefined;
  const doors = (): Promise<Doors> => {
    opened ??= import("./doors.ts").then(({ openDoors }) => openDoors(host));
    return opened;
  };
  const api = async (): Promise<GarminApi> => (await doors()).signIn;
  const route = (): string | undefined => routeOf(heldBy(host));
  const isOffered = (): boolean => route() !== undefined;
  const hasSignIn = (): boolean => heldBy(host).signIn !== undefined;

  return {
    name: "garmin",
    label: "Garmin",
    connection: {
      route,
      personalKey: {
        place: KEY_PAGE,
        connect: async (key, ask) => (await import("./connect/connect.ts")).connectWithKey(host, key, ask),
      },
      connect: async (dialog, ask) => (await import("./connect/connect.ts")).connect(host, dialog, ask),
      disconnect: () => disconnect(host),
      probe: async (ask) => (await import("./probe.ts")).probe(await doors(), host, ask),
    },
    activities: {
      // About one page for someone who trains daily.
      windowDays: 90,
      isOffered,
      async list(days, ask) {
        const { listActivities } = await import("./read/activities.ts");
        return (await doors()).read((door) => listActivities(door, days, ask), ask.signal);
      },
      async detail(record, ask) {
        const { detailOf } = await import("./read/detail.ts");
        return (await doors()).read((door) => detailOf(record, door, host, ask), ask.signal);
      },
    },
    wellness: {
      // The longest range that Garmin's daily statistics accept.
      windowDays: 28,
      // A key reads no readiness, and where a range fails these come only for the last few days.
      mayOmit: ["sleepS", "sleepScore", "restingHr", "readinessScore"],
      isOffered,
      async list(days, ask) {
        const { readWellness } = await import("./read/wellness.ts");
        return (await (await doors()).read((door) => readWellness(door, days, host.now(), ask), ask.signal)).records;
      },
    },
    async profile(ask) {
      const { profileOf } = await import("./read/profile.ts");
      return (await doors()).read((door) => profileOf(door, host.now(), ask), ask.signal);
    },
    calendar: garminCalendar(api, hasSignIn),
    calendarNotes: async (days, ask) =>
      hasSignIn() ? (await doors()).readSignedIn((door) => garminCalendarNotes(door, days, ask)) : [],
  };
}
