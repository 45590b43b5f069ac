import { html } from "hono/html";
import { signInServices } from "../../app.ts";
import { appsOf } from "../auth/apps.ts";
import { proofFor } from "../auth/browser.ts";
import { deletedKeys, whyWithheld, withheldFrom } from "../auth/withheld-keys.ts";
import { feedOf } from "../feed.ts";
import type { Gateway, Visit } from "../gateway.ts";
import { form, type Html, type News, newsLine, onlyScript, page, signInFields } from "../pages.ts";
import type { Member } from "../registry.ts";
import type { AccountFacts } from "../worker/account.ts";

interface Showing {
  visit: Visit;
  gateway: Gateway;
  member: Member;
  facts: AccountFacts;
  formOf(body: Html): Html;
}

const COPY_SCRIPT = `const [address, copy] = [document.getElementById("feed"), document.getElementById("copy")];
copy.onclick = async () => {
  address.select();
  try {
    await navigator.clipboard.writeText(address.value);
    copy.textContent = "Copied";
  } catch {
    copy.textContent = document.execCommand("copy") ? "Copied" : "Selected. Copy it by hand";
  }
};`;

async function apps({ gateway, member, facts: { timeZone }, formOf }: Showing): Promise<Awaited<Html>> {
  const rows = (await appsOf(gateway, member)).map(({ id, name, place, allowedAt }) => {
    const when = allowedAt.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone });
    const button = html`<input type="hidden" name="app" value="${id}"><button class="plain" name="act" value="disconnect-app" aria-label="Disconnect ${name}">Disconnect</button>`;
    return html`<li><div><strong>${name}</strong><small>At ${place}</small><small>Since ${when}</small></div>${formOf(button)}</li>`;
  });
  return html`<h2>Apps</h2>${rows.length > 0 ? html`<ul class="rows">${rows}</ul>` : html`<p>No app is connected. Add ${gateway.origin}/mcp to your chat app.</p>`}`;
}

function connections({ gateway, member, facts, formOf }: Showing): Html {
  const offered = facts.services.map(({ name, label, route, keyPlace }) => {
    const canSignIn = signInServices(gateway.config.env).some((service) => service.name === name);
    const fields = html`<input type="hidden" name="provider" value="${name}">
<label>${label} personal key <input type="password" name="key" autocomplete="off"></label><button name="act" value="connect">Save the key</button>
${canSignIn && html`<button class="plain" name="service" value="${name}">Sign in with ${label}</button>`}
${route && html`<button class="plain" name="act" value="disconnect">Disconnect ${label}</button>`}`;
    return html`<h2>${label}</h2><p>${route ? `Connected: ${route}.` : `Not connected. The key is in ${keyPlace}.`}</p>${formOf(fields)}`;
  });
  return html`${offered}${withheldFrom(gateway, member).map(({ label }) => html`<h2>${label}</h2><p>${whyWithheld(label)}</p>`)}`;
}

function calendarFeed({ visit, gateway, member, formOf }: Showing): Html {
  const feed = feedOf(gateway, member);
  if (!feed)
    return html`<p><strong>The feed is off.</strong> It is a private address that any calendar can follow.</p>
${formOf(html`<button name="act" value="feed">Turn the feed on</button>`)}`;
  const address = feed.address
    ? html`<label>Feed address <input id="feed" readonly value="${feed.address}"></label><button id="copy" type="button" aria-live="polite">Copy the address</button>${onlyScript(visit, COPY_SCRIPT)}`
    : html`<p>Its address still works, but cannot be shown again. To add it to another calendar, make a new one.</p>`;
  return html`<p><strong>The feed is on.</strong> Anyone who has its address can see your workouts.</p>${address}
${formOf(html`<button class="plain" name="act" value="new-feed">Make a new address</button><button class="plain" name="act" value="no-feed">Turn the feed off</button>`)}`;
}

export function signInPage(visit: Visit, gateway: Gateway, news: News | undefined): Html {
  const fields = signInFields("Sign in", signInServices(gateway.config.env));
  return page("Sign in", html`${newsLine(news)}${form(proofFor(visit, gateway, visit.req.path), fields)}`);
}

export async function accountPage(
  visit: Visit,
  gateway: Gateway,
  member: Member,
  news: News | undefined,
): Promise<Awaited<Html>> {
  const proof = proofFor(visit, gateway, visit.req.path);
  const formOf = (body: Html): Html => form(proof, body, member);
  const facts = await gateway.homes.run(member, "accountFacts", undefined);
  const showing = { visit, gateway, member, facts, formOf };
  const notices = deletedKeys(gateway, member).map(({ text }) =>
    formOf(html`${newsLine({ problem: text })}<button class="plain" name="act" value="acknowledge">Got it</button>`),
  );
  return page(
    member.name,
    html`${newsLine(news)}${notices}${await apps(showing)}<h2>Calendar feed</h2>${calendarFeed(showing)}${connections(showing)}
<h2>Signing out</h2>${formOf(html`<button class="plain" name="act" value="sign-out">Sign out of this browser</button><button class="plain" name="act" value="revoke">Sign out everywhere else</button>`)}`,
  );
}
