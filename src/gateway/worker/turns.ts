import type { Coach } from "../../coach/coach.ts";
import { Refusal } from "../../domain/refusal.ts";
import { secretsUnder } from "../auth/secrets.ts";
import type { Order, Outcome, Report, Setup, Start } from "../pool/messages.ts";
import { framesOf } from "../redaction.ts";
import { type Member, openRegistry } from "../registry.ts";
import { ERRANDS, type ErrandName } from "./errands.ts";
import type { ErrandContext, Host } from "./host.ts";
import { hostedCoaches } from "./hosted-coach.ts";
import { openHomes } from "./open-homes.ts";

// A pool gives a worker one task at a time, but a call may wait seconds for a service, and an import outlasts its call.
// So the task is a turn: take orders, work until an errand ends or a moment has passed, and report.

const TURN_MS = 20;
/** A turn that computed for less of its time than this was waiting. */
const WAITING_UTILISATION = 0.2;

function outcomeOf(error: unknown): Outcome {
  if (error instanceof Refusal) return { refusal: { code: error.code, message: error.message, fix: error.fix } };
  return { defect: error instanceof Error ? `${error.name} ${framesOf(error.stack)}` : "Error" };
}

export async function openWorker({ config, origin }: Setup) {
  const registry = await openRegistry(config.folder);
  const homes = openHomes({ config, registry, open: hostedCoaches(config, origin) });
  const running = new Map<number, AbortController>();
  const news = new Map<number, Report["news"][number]>();
  const [wrote, log]: [Member[], string[]] = [[], []];
  let endTurn = (): void => undefined;
  const host: Host = {
    config,
    origin,
    registry,
    homes,
    secrets: secretsUnder(config.key),
    log: (line) => log.push(line),
    wrote: (member) => wrote.push(member),
  };

  async function start({ id, member, errand, input }: Start): Promise<void> {
    const stopper = new AbortController();
    running.set(id, stopper);
    const send: ErrandContext["send"] = ({ head, text }) => {
      const unsent = news.get(id)?.part;
      news.set(id, { id, part: { head: head ?? unsent?.head, text: (unsent?.text ?? "") + text } });
    };
    const perform: (coach: Coach, input: never, context: ErrandContext) => unknown = ERRANDS[errand as ErrandName];
    const outcome = await homes
      .visit(member, (coach) => perform(coach, input as never, { host, member, signal: stopper.signal, send }))
      .then((result) => ({ result }), outcomeOf);
    running.delete(id);
    news.set(id, { ...news.get(id), id, outcome });
    endTurn();
  }

  function obey(order: Order): void {
    if (order.act === "start") void start(order);
    else if (order.act === "abort") running.get(order.id)?.abort();
    else homes.release(order.member).catch(() => host.log("a home could not be closed or removed"));
  }

  return {
    async turn(orders: Order[]): Promise<Report> {
      const before = performance.eventLoopUtilization();
      for (const order of orders) obey(order);
      const hasWork = running.size > 0 || homes.withImport("running").length > 0;
      if (hasWork && news.size === 0)
        await new Promise<void>((resolve) => {
          const timer = setTimeout(resolve, TURN_MS);
          endTurn = () => resolve(clearTimeout(timer));
        });
      const told = [...news.values()];
      news.clear();
      return {
        news: told,
        importing: homes.withImport("running"),
        keeping: homes.withImport("ended"),
        closed: homes.takeClosed(),
        wrote: wrote.splice(0),
        log: log.splice(0),
        isWaiting: performance.eventLoopUtilization(before).utilization < WAITING_UTILISATION,
      };
    },
    async close(): Promise<void> {
      await homes.close();
      registry.database.close();
    },
  };
}
