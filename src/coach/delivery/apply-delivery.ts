import { isPast } from "../../domain/plan/plan-history.ts";
import { isKind, type ProviderFailure } from "../../domain/ports/provider-failure.ts";
import type { Ask } from "../../domain/ports/service.ts";
import { Refusal } from "../../domain/refusal.ts";
import { everUpTo } from "../../domain/review/record.ts";
import type { Situation } from "../../domain/situation.ts";
import {
  awaitsThresholdPace,
  conflictIn,
  type Delivery,
  type DeliveryAction,
  type DeliveryProposal,
  formOf,
  type TargetProposal,
} from "../../domain/workout/watch/delivery.ts";
import type { Coach } from "../coach.ts";
import { takeLease } from "../lease.ts";
import { hasExpired } from "../planning/proposals.ts";
import { situationOf } from "../situation.ts";
import { askOf } from "../sync/asking.ts";
import { entriesOf } from "./preview-target.ts";
import { refuseStopped } from "./propose-delivery.ts";
import { settleEntry } from "./settle-entry.ts";
import { pastPrivateFiles } from "./stale.ts";
import { asFailure, type Target, targetNamed } from "./targets.ts";

export interface TargetResult {
  target: Target;
  deliveries: Delivery[];
  /** What stopped the work, where something did. */
  failure?: ProviderFailure;
  /** Files that were written for the athlete. */
  places: string[];
  /** True when pace targets still will not reach the watch. */
  lacksThresholdPace: boolean;
}

/** Inside a client's usual minute. What is left stays pending for the next call. */
const WORK_WITHIN_MS = 45_000;

function usableProposal(coach: Coach, id: string): DeliveryProposal {
  const proposal = coach.store.deliveries.proposal(id);
  const again = "Call propose_delivery, and show the athlete the new preview.";
  if (!proposal)
    throw new Refusal(
      "not_found",
      `proposal_id: there is no delivery ${JSON.stringify(id)}, or a later one has replaced it.`,
      again,
    );
  const stale = (why: string): Refusal =>
    new Refusal("stale_proposal", `proposal_id: ${id} is stale, because ${why}.`, again);
  const version = coach.store.plans.latest()?.version ?? 0;
  if (version !== proposal.planVersion) throw stale(`the plan has moved on to version ${version}`);
  if (!proposal.isStarted && hasExpired(coach, proposal)) throw stale("it is more than a day old");
  return proposal;
}

function intentOf(
  target: string,
  { act, key, workoutId, sport, date, parcel, overwrites = [] }: DeliveryAction,
  held: Delivery | undefined,
): Delivery {
  return {
    ...held,
    target,
    key,
    workoutId,
    sport,
    date,
    parcel,
    state: act === "keep" && held?.state === "accepted" ? "accepted" : "pending",
    entryIds: held?.entryIds ?? [],
    ourForms: [...(held?.ourForms ?? []), ...overwrites, ...(parcel && act !== "keep" ? [formOf(parcel)] : [])],
    problem: undefined,
  };
}

/** Before anything is sent, so that a crash at any later moment leaves a record of what to finish. */
function recordIntent(coach: Coach, proposal: DeliveryProposal, situation: Situation): void {
  const { deliveries, athlete } = coach.store;

  refuseStopped(coach, situation, proposal.targets);
  if (proposal.isStarted) return;
  for (const { target, actions } of proposal.targets)
    for (const action of actions) {
      const held = deliveries.get(target, action.key);
      if (![action, held ?? action].some((one) => isPast(one, situation)))
        deliveries.put(intentOf(target, action, held));
    }
  const delivery = {
    ...situation.athlete.delivery,
    ...Object.fromEntries(proposal.targets.map(({ target, include }) => [target, include])),
  };
  athlete.write({ ...situation.athlete, delivery });
  deliveries.startProposal(proposal);
}

async function deliverTo(
  coach: Coach,
  target: Target,
  proposal: TargetProposal,
  maySetThreshold: boolean,
  ask: Ask,
  cancelled: AbortSignal | undefined,
): Promise<TargetResult> {
  const { calendar } = target;
  const { deliveries } = coach.store;
  const situation = situationOf(coach);
  const current = (): Delivery[] => proposal.actions.flatMap(({ key }) => deliveries.get(target.name, key) ?? []);
  const open = (): Delivery[] =>
    current().filter((one) => one.state !== "accepted" && one.state !== "withdrawn" && !isPast(one, situation));
  const result: TargetResult = { target, deliveries: [], places: [], lacksThresholdPace: false };
  let inHand: Delivery | undefined;
  const fail = (delivery: Delivery, { message }: ProviderFailure): void =>
    deliveries.put({ ...(deliveries.get(target.name, delivery.key) ?? delivery), state: "failed", problem: message });
  try {
    let settings = await calendar.settings(ask);
    if (settings.needsThresholdPace && proposal.thresholdMPerS !== undefined) {
      result.lacksThresholdPace = true;
      if (maySetThreshold) {
        for (const one of current().filter((held) => held.parcel && !isPast(held, situation)))
          if (awaitsThresholdPace(settings, one.sport))
            deliveries.put({ ...one, state: "pending", needsRecreating: true });
        await calendar.setThresholdPace?.(proposal.thresholdMPerS, ask);
        settings = { ...settings, needsThresholdPace: false };
        result.lacksThresholdPace = false;
      }
    }
    const toDo = open();
    const errand = { coach, situation, target, settings, ask };
    const entries = await entriesOf(toDo, errand);
    for (const delivery of toDo) {
      // Only between entries, so that none is left half written. The rest stay pending.
      if (cancelled?.aborted) break;
      inHand = delivery;
      const found = entries.filter(({ key }) => key === delivery.key);
      await settleEntry(delivery, found, errand).catch((error: unknown) => {
        // A workout that the target will not take is no reason to hold back the others.
        if (!isKind(error, "rejected")) throw error;
        fail(delivery, error);
      });
    }
    inHand = undefined;
    for (const past of pastPrivateFiles(coach, situation, target)) {
      const files = await calendar.find([{ key: past.key, ids: past.entryIds }], everUpTo(past.date), settings, ask);
      for (const file of files) if (!conflictIn(past, [file])) await calendar.remove(file, ask);
      deliveries.put({ ...past, state: "withdrawn", parcel: undefined, wasSeen: false });
    }
    const held = deliveries.all().filter((one) => one.target === target.name && one.state === "accepted");
    result.places = (await calendar.publish?.(held.flatMap(({ parcel }) => parcel?.workout ?? []))) ?? [];
  } catch (error) {
    result.failure = asFailure(error);
    if (inHand) fail(inHand, result.failure);
  }
  return { ...result, deliveries: current() };
}

/** Makes each calendar hold what was approved. Calling it again finishes whatever was left. */
export async function applyDelivery(
  coach: Coach,
  proposalId: string,
  maySetThreshold: boolean,
  cancelled?: AbortSignal,
): Promise<TargetResult[]> {
  const release = takeLease(coach, "delivery", WORK_WITHIN_MS + 10_000);
  if (!release)
    throw new Refusal("store_unavailable", "Another delivery is under way.", "Call apply_delivery again in a minute.");
  try {
    const work = coach.store.transaction(() => {
      const proposal = usableProposal(coach, proposalId);
      const targets = proposal.targets.map((own) => ({ own, target: targetNamed(coach, own.target) }));
      recordIntent(coach, proposal, situationOf(coach));
      return targets;
    });
    const ask = askOf(coach, AbortSignal.timeout(WORK_WITHIN_MS));
    const runs = work.map(({ own, target }) => deliverTo(coach, target, own, maySetThreshold, ask, cancelled));
    // The lease is held until every target has stopped.
    await Promise.allSettled(runs);
    return await Promise.all(runs);
  } finally {
    release();
  }
}
