import { html } from "hono/html";
import { signInServices } from "../../app.ts";
import type { Coach } from "../../coach/coach.ts";
import { connectables, connectWithKey, disconnectProvider } from "../../coach/connect.ts";
import { ProviderFailure } from "../../domain/provider-failure.ts";
import { postedForm, proofFor, signedIn, signIn, signOut } from "../browser.ts";
import type { Gateway, Routes, Visit } from "../gateway.ts";
import { redeemInvitation } from "../invitations.ts";
import { alert, form, type Html, page, problemPage, signInFields } from "../pages.ts";
import type { Member } from "../registry.ts";
import { BAD_CODE } from "./consent.ts";
import { leaveFor } from "./service-sign-in.ts";

const FEED_LASTS_MS = 10 * 365 * 86_400_000;

function connections(coach: Coach, proof: string, gateway: Gateway): Html[] {
  return connectables(coach).map(({ name, label, connection }) => {
    const route = connection.route();
    const canSignIn = signInServices(gateway.config.env).some((service) => service.name === name);
    const fields = html`<input type="hidden" name="provider" value="${name}">
<label>${label} personal key <input type="password" name="key" autocomplete="off"></label><button name="act" value="connect">Save the key</button>
${canSignIn && html`<button class="plain" name="service" value="${name}">Sign in with ${label}</button>`}
${route && html`<button class="plain" name="act" value="disconnect">Disconnect</button>`}`;
    return html`<h2>${label}</h2><p>${route ? `Connected: ${route}.` : `Not connected. The key is in ${connection.personalKey?.place}.`}</p>${form(proof, fields)}`;
  });
}

async function accountPage(
  visit: Visit,
  gateway: Gateway,
  member: Member | undefined,
  news?: string,
): Promise<Response> {
  const proof = proofFor(visit, gateway, visit.req.path);
  if (!member)
    return visit.html(
      page("Sign in", html`${alert(news)}${form(proof, signInFields("Sign in", signInServices(gateway.config.env)))}`),
      news ? 400 : 200,
    );
  const body = html`${alert(news)}${await gateway.homes.visit(member, async (coach) => connections(coach, proof, gateway))}
<h2>Calendar feed</h2><p>A private address that any calendar can follow. Anyone who has it can see your workouts. A new one replaces the old.</p>
${form(proof, html`<button name="act" value="feed">Make a new address</button><button class="plain" name="act" value="no-feed">Turn the feed off</button>`)}
<h2>Access</h2>${form(proof, html`<button class="plain" name="act" value="sign-out">Sign out of this browser</button><button class="plain" name="act" value="revoke">Sign out every app and browser</button>`)}`;
  return visit.html(page(member.name, body));
}

function changeConnection({
  act,
  provider: name,
  key = "",
}: Record<string, string | undefined>): (coach: Coach) => Promise<string> {
  return async (coach) => {
    const provider = connectables(coach).find((one) => one.name === name);
    if (!provider) return "That service is not offered here.";
    if (act === "disconnect")
      return [`${provider.label} is disconnected.`, ...(await disconnectProvider(coach, provider)).leftToDo].join(" ");
    if (key.trim() === "") return "Paste the key first.";
    try {
      await connectWithKey(coach, provider, key.trim());
      return `${provider.label} is connected.`;
    } catch (error) {
      if (!(error instanceof ProviderFailure)) throw error;
      return `${error.message} The key was not saved.`;
    }
  };
}

export function addAccount(routes: Routes, gateway: Gateway): void {
  const { registry, origin } = gateway;
  routes.get("/account", (visit) => accountPage(visit, gateway, signedIn(visit, gateway)));

  routes.post("/account", async (visit) => {
    const fields = await postedForm(visit, gateway);
    if (!fields) return visit.html(problemPage("This request is not valid", "Open the account page again."), 403);
    if (fields.service) return leaveFor(fields.service, "/account", visit, gateway);
    const member = fields.code ? redeemInvitation(registry, fields.code) : signedIn(visit, gateway);
    if (!member) return accountPage(visit, gateway, undefined, BAD_CODE);
    const show = (news: string): Promise<Response> => accountPage(visit, gateway, member, news);

    if (fields.act === "connect" || fields.act === "disconnect")
      return show(await gateway.homes.visit(member, changeConnection(fields)));
    if (fields.act === "feed" || fields.act === "no-feed") {
      registry.revoke("feed", member);
      if (fields.act === "no-feed") return show("The feed is off.");
      return show(
        `Copy it now, as it is not shown again: ${origin}/feed/${registry.issue("feed", member, FEED_LASTS_MS)}/plan.ics`,
      );
    }
    if (fields.code) signIn(visit, gateway, member);
    if (fields.act === "revoke") registry.revokeAll(member);
    if (fields.act === "sign-out") signOut(visit, gateway);
    return visit.redirect("/account", 303);
  });
}
