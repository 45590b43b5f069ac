import { html } from "hono/html";
import { errors, type Interaction, type InteractionResults } from "oidc-provider";
import { signInServices } from "../../app.ts";
import { postedForm, proofFor, signedIn, signIn } from "../browser.ts";
import type { Gateway, Routes, Visit } from "../gateway.ts";
import { redeemInvitation } from "../invitations.ts";
import { SCOPE } from "../oauth.ts";
import { alert, form, page, problemPage, signInFields } from "../pages.ts";
import type { Member } from "../registry.ts";
import { leaveFor } from "./service-sign-in.ts";

export const BAD_CODE = "That code is wrong, used or expired. Ask the gateway's operator for a new one.";

/** Undefined unless this browser began this authorisation. */
async function interactionOf(visit: Visit, { oauth }: Gateway): Promise<Interaction | undefined> {
  const interaction = await oauth.provider
    .interactionDetails(visit.env.incoming, visit.env.outgoing)
    .catch((error: unknown) => {
      if (error instanceof errors.SessionNotFound) return undefined;
      throw error;
    });
  return interaction?.uid === visit.req.param("uid") ? interaction : undefined;
}

async function consentPage(
  visit: Visit,
  gateway: Gateway,
  { params }: Interaction,
  problem?: string,
): Promise<Response> {
  const client = await gateway.oauth.provider.Client.find(String(params.client_id));
  const name = client?.clientName?.slice(0, 80) ?? "An unnamed app";
  const { host, protocol } = new URL(String(params.redirect_uri));
  const member = signedIn(visit, gateway);
  const choices = member
    ? html`<button name="act" value="allow">Allow, as ${member.name}</button>
<details><summary>Someone else?</summary>${signInFields("Allow", [])}</details>`
    : signInFields("Allow", signInServices(gateway.config.env));
  const body = html`<p><strong>${name}</strong> asks to be your coach. It will be able to read and change your training, health notes and plan, and to erase them.</p>
<p>Apps choose their own names. This one is at <strong>${host || protocol}</strong>. Go on only if you have just added Stridebook there yourself.</p>
${alert(problem)}${form(proofFor(visit, gateway, visit.req.path), html`${choices}<button class="plain" name="act" value="deny">Refuse</button>`)}`;
  return visit.html(page(`Let ${name} in?`, body), problem ? 400 : 200);
}

async function granted(
  { params }: Interaction,
  { id }: Member,
  { oauth, origin }: Gateway,
): Promise<InteractionResults> {
  const grant = new oauth.provider.Grant({ accountId: id, clientId: String(params.client_id) });
  grant.addOIDCScope(String(params.scope ?? SCOPE));
  grant.addResourceScope(`${origin}/mcp`, SCOPE);
  return { login: { accountId: id, remember: false }, consent: { grantId: await grant.save() } };
}

export function addConsent(routes: Routes, gateway: Gateway): void {
  const stale = (visit: Visit): Response | Promise<Response> =>
    visit.html(
      problemPage(
        "This request is not valid",
        "It has expired, or did not start in this browser. Start again from your chat app.",
      ),
      403,
    );

  routes.get("/consent/:uid", async (visit) => {
    const interaction = await interactionOf(visit, gateway);
    return interaction ? consentPage(visit, gateway, interaction) : stale(visit);
  });

  routes.post("/consent/:uid", async (visit) => {
    const [fields, interaction] = [await postedForm(visit, gateway), await interactionOf(visit, gateway)];
    if (!fields || !interaction) return stale(visit);
    const finish = async (result: InteractionResults): Promise<Response> =>
      visit.redirect(
        await gateway.oauth.provider.interactionResult(visit.env.incoming, visit.env.outgoing, result),
        303,
      );
    if (fields.service) return leaveFor(fields.service, visit.req.path, visit, gateway);
    if (fields.act !== "allow") return finish({ error: "access_denied", error_description: "The athlete refused." });

    const member = fields.code ? redeemInvitation(gateway.registry, fields.code) : signedIn(visit, gateway);
    if (!member) return consentPage(visit, gateway, interaction, BAD_CODE);
    if (fields.code) signIn(visit, gateway, member);
    return finish(await granted(interaction, member, gateway));
  });
}
