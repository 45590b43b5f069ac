import { describeApp, disconnectApp } from "../auth/apps.ts";
import { type Fields, leaveNews, postedForm, senderOf, signedIn, takeNews } from "../auth/browser.ts";
import { acknowledgeDeletedKeys } from "../auth/withheld-keys.ts";
import { feedOf, startFeed } from "../feed.ts";
import type { Gateway, Routes, Visit } from "../gateway.ts";
import { type News, problemPage } from "../pages.ts";
import type { Member } from "../registry.ts";
import { confirmationPage, LOSSES } from "./account-losses.ts";
import { accountPage, signInPage } from "./account-page.ts";
import { leaveFor } from "./service-sign-in.ts";

/** Any of these can arrive twice, and the second then changes nothing. */
async function carryOut(fields: Fields, visit: Visit, gateway: Gateway, member: Member): Promise<News | undefined> {
  const { act, app = "", confirmed } = fields;
  const loss = LOSSES.get(act);
  if (loss?.endsFeed && confirmed !== feedOf(gateway, member)?.id)
    return { done: "The feed has already changed. See below for how it stands." };
  if (loss) {
    loss.apply(visit, gateway, member);
    return { done: loss.done };
  }
  switch (act) {
    case "connect":
    case "disconnect":
      return gateway.homes.run(member, "changeConnection", fields);
    case "disconnect-app":
      disconnectApp(gateway, member, app);
      return { done: `${(await describeApp(gateway, app)).name} is disconnected.` };
    case "feed":
      if (!feedOf(gateway, member)) startFeed(gateway, member);
      return { done: "Your feed's address is below. Copy it, and give it to your calendar." };
    case "acknowledge":
      await acknowledgeDeletedKeys(gateway, member);
      return undefined;
    default:
      return undefined;
  }
}

export function addAccount(routes: Routes, gateway: Gateway): void {
  routes.get("/account", async (visit) => {
    const [member, news] = [signedIn(visit, gateway), takeNews(visit, gateway)];
    if (!member) return visit.html(signInPage(visit, gateway, news));
    const confirmation = await confirmationPage(visit, gateway, member, visit.req.query("confirm"));
    return visit.html(confirmation ?? (await accountPage(visit, gateway, member, news)));
  });

  // Each form ends in a redirect, so that a reload repeats nothing.
  routes.post("/account", async (visit) => {
    const fields = await postedForm(visit, gateway);
    if (!fields) {
      const text = "This browser was signed out, or the form did not come from the account page. Nothing was changed.";
      return visit.html(problemPage("This page is out of date", text, "/account"), 403);
    }
    if (fields.service) return leaveFor(fields.service, "/account", visit, gateway);
    const sender = senderOf(fields, visit, gateway);
    if (typeof sender !== "string" && LOSSES.has(fields.act) && fields.confirmed === undefined)
      return visit.redirect(`/account?confirm=${fields.act}`, 303);
    const news = typeof sender === "string" ? { problem: sender } : await carryOut(fields, visit, gateway, sender);
    if (news) leaveNews(visit, gateway, news);
    return visit.redirect("/account", 303);
  });
}
