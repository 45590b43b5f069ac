import type { CalendarTarget } from "../../../src/domain/ports/calendar-target.ts";
import type { ProviderHost } from "../../../src/domain/ports/provider.ts";

/** For an athlete with no account: a file for each workout, and one calendar file for them all. */
export function watchFiles(host: ProviderHost): CalendarTarget {
  async function withOutbox<Result>(
    work: (outbox: typeof import("./outbox.ts"), folder: string) => Promise<Result>,
  ): Promise<Result> {
    const outbox = await import("./outbox.ts");
    return outbox.inOutbox(host, (folder) => work(outbox, folder));
  }
  return {
    defaultInclude: "all",
    afterAccepting:
      "Nothing is on a watch yet. Plug in a Garmin watch and copy the .fit files into its GARMIN/NewFiles folder; they then show among its workouts, by date. Import the .ics into a calendar of its own. After a change, delete the old copies there.",
    afterAcceptingSport: {
      cycling:
        "For a trainer, copy a ride's .zwo into Zwift's Workouts folder, or import the .zwo or .mrc into another app. A Garmin bike computer takes the .fit as a watch does.",
    },
    isOffered: () => true,
    settings: async () => ({ cautions: [] }),
    encode: async (workout) => (await import("./workout-file.ts")).encodeFile(workout),
    find: (wanted) => withOutbox(({ find }, folder) => find(folder, wanted)),
    write: (order) => withOutbox(({ write }, folder) => write(folder, order)),
    remove: (entry) => withOutbox(({ remove }, folder) => remove(folder, entry)),
    publish: (workouts) => withOutbox(({ publish }, folder) => publish(folder, workouts, host.now())),
  };
}
