import { randomUUID } from "node:crypto";
import { z } from "zod";
import { signInServices } from "../../app.ts";
import { ProviderFailure } from "../../domain/ports/provider-failure.ts";
import { isProven, proofFor, signedIn, signIn } from "../auth/browser.ts";
import { sealedCredentials } from "../auth/sealed-credentials.ts";
import type { Gateway, Routes, Visit } from "../gateway.ts";
import { problemPage } from "../pages.ts";
import type { Member } from "../registry.ts";

const EXCHANGE_WITHIN_MS = 20_000;
const STATE_LASTS_MS = 900_000;
const sealedState = z.object({ back: z.string(), proof: z.string(), untilMs: z.number() });

/** Sends the browser to the service. It comes back to `back`, signed in. */
export function leaveFor(name: string, back: string, visit: Visit, gateway: Gateway): Response | Promise<Response> {
  const service = signInServices(gateway.config.env).find((one) => one.name === name);
  if (!service) return visit.notFound();
  const state = gateway.secrets.seal(
    { back, proof: proofFor(visit, gateway, "service"), untilMs: Date.now() + STATE_LASTS_MS },
    name,
  );
  return visit.redirect(service.address(`${gateway.origin}/sign-in/${name}`, state), 303);
}

/** A known account is its member. A new one belongs to whoever is signed in here, or else, where joining is open, is a new athlete. */
function memberFor(identity: string, visit: Visit, gateway: Gateway): Member | undefined {
  const { registry } = gateway;
  const [known, present] = [registry.member("identity", identity), signedIn(visit, gateway)];
  if (known) return known;
  if (!present && gateway.config.env.STRIDEBOOK_GATEWAY_JOIN !== "open") return undefined;
  // Someone who joined with this account and then linked another still bears its name.
  const name = registry.member("name", identity) ? `${identity}-${randomUUID().slice(0, 8)}` : identity;
  const member = present ?? registry.addMember(name);
  registry.setIdentity(member, identity);
  return member;
}

export function addServiceSignIn(routes: Routes, gateway: Gateway): void {
  routes.get("/sign-in/:name", async (visit) => {
    const { name } = visit.req.param();
    const { code, state = "" } = visit.req.query();
    const service = signInServices(gateway.config.env).find((one) => one.name === name);
    const sent = sealedState.safeParse(gateway.secrets.open(state, name)).data;
    const refuse = (text: string): Response | Promise<Response> =>
      visit.html(problemPage("Signing in failed", text, sent?.back ?? "/account"), 400);
    if (!service || !sent || sent.untilMs < Date.now() || !isProven(visit, gateway, "service", sent.proof))
      return refuse("This sign-in did not start in this browser, or took too long. Start again.");
    if (!code) return refuse(`${service.label} did not give access. Try again, or use an invitation.`);
    try {
      const { account, credentials } = await service.exchange(code, {
        signal: AbortSignal.timeout(EXCHANGE_WITHIN_MS),
        timeZone: "UTC",
      });
      const member = memberFor(`${name}:${account}`, visit, gateway);
      if (!member)
        return refuse("This gateway is by invitation. Sign in with your code first, and then link the account.");
      await sealedCredentials(member, name, gateway.secrets).update(() => credentials);
      await gateway.homes.run(member, "forgetFailures", service.label);
      signIn(visit, gateway, member);
      return visit.redirect(sent.back, 303);
    } catch (error) {
      if (!(error instanceof ProviderFailure)) throw error;
      return refuse(`${error.message} ${error.fix}`);
    }
  });
}
