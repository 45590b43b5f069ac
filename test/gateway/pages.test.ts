import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { listen } from "../fakes/fake.ts";
import { browserPath } from "../support/browser.ts";
import { appAt, browserAt, statusWith } from "./harness.ts";
import { sharedGateway } from "./shared-gateway.ts";

const LOG = "date,distance (km),time\n2027-01-02,8,0:42:00\n";

describe.skipIf(!browserPath)("on a phone", () => {
  const here = sharedGateway();
  const running = {};
  beforeAll(async () => {
    const { chromium } = await import("playwright-core");
    running.browser = await chromium.launch({ executablePath: browserPath });
    running.callback = await listen(() => ({ body: "Back in the app" }));
  });
  afterAll(() => Promise.all([running.browser.close(), running.callback.close()]));

  async function phoneAt(path) {
    const context = await running.browser.newContext({
      baseURL: here.origin,
      viewport: { width: 360, height: 740 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    onTestFinished(() => context.close());
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }
  const button = (page, name) => page.getByRole("button", { name, exact: true });
  async function sees(page, text) {
    await page.getByText(text).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  }
  async function signedIn(name) {
    const page = await phoneAt("/account");
    await page.getByLabel("Invitation code").fill(here.invite(name));
    await button(page, "Sign in").click();
    await page.getByRole("heading", { name }).waitFor();
    return page;
  }
  /** With 400 ms of latency, so that the second tap discards the answer to the first. */
  async function doubleTap(page, name, gapMs = 200) {
    const devTools = await page.context().newCDPSession(page);
    const slow = (latency) =>
      devTools.send("Network.emulateNetworkConditions", {
        offline: false,
        latency,
        downloadThroughput: -1,
        uploadThroughput: -1,
      });
    await devTools.send("Network.enable");
    await slow(400);
    // From inside the page, since the driver's own clicks wait for a navigation to end.
    await button(page, name).evaluate((element, afterMs) => {
      element.click();
      window.setTimeout(() => element.click(), afterMs);
    }, gapMs);
    await setTimeout(gapMs + 400);
    await slow(0);
  }
  async function chatApp() {
    const redirect_uri = `${running.callback.url}/callback`;
    const app = await appAt(here.origin, { redirect_uris: [redirect_uri] });
    async function tokenFrom(page) {
      await page.waitForURL(/callback/);
      return (await app.exchange(new URL(page.url()).searchParams.get("code"), { redirect_uri })).access_token;
    }
    return { address: app.address({ redirect_uri }), tokenFrom };
  }

  test("a double tap on Sign in signs in, and the code then opens no other browser", async () => {
    const [page, code] = [await phoneAt("/account"), here.invite("Ana")];
    await page.getByLabel("Invitation code").fill(code);
    await doubleTap(page, "Sign in");
    await sees(page, "No app is connected");
    const other = browserAt(here.origin);
    expect((await other.post(await other.go("/account"), { act: "allow", code })).text).toContain(
      "wrong, used or expired",
    );
  });

  test.each([200, 600])("two taps on Allow, %i ms apart, connect the app", async (gapMs) => {
    const app = await chatApp();
    const page = await phoneAt(app.address);
    await page.getByLabel("Invitation code").fill(here.invite("Ben"));
    await doubleTap(page, "Allow", gapMs);
    expect(await statusWith(here.origin, await app.tokenFrom(page))).toBe(200);
  });

  test("Someone else with no code grants nothing, and with a code grants that athlete", async () => {
    const [page, app] = [await signedIn("Cai"), await chatApp()];
    await page.goto(app.address);
    await page.getByText("Someone else?").click();
    await button(page, "Allow").click();
    await sees(page, "Type the invitation code");
    await page.getByLabel("Invitation code").fill(here.invite("Dee"));
    await page.keyboard.press("Enter");
    await app.tokenFrom(page);
    const granted = (name) =>
      here.registry.database.rows(
        "SELECT 1 FROM oauth WHERE model = 'Grant' AND member_id = ?",
        here.registry.member("name", name).id,
      ).length;
    expect([granted("Cai"), granted("Dee")]).toEqual([0, 1]);
  });

  test("each app is disconnected alone, and signing out elsewhere is confirmed and spares the feed", async () => {
    const tokens = [];
    for (const client_name of ["Pocket Chat", "Desk Chat"])
      tokens.push((await (await appAt(here.origin, { client_name })).signIn(here.invite("Eve"))).access_token);
    const statuses = () => Promise.all(tokens.map((token) => statusWith(here.origin, token)));
    const [page, elsewhere] = [await signedIn("Eve"), await signedIn("Eve")];
    await button(page, "Turn the feed on").click();
    const feed = await page.getByLabel("Feed address").inputValue();
    await button(page, "Disconnect Pocket Chat").click();
    await sees(page, "Pocket Chat is disconnected");
    expect(await statuses()).toEqual([401, 200]);

    await button(page, "Sign out everywhere else").click();
    await sees(page, "every app (Desk Chat)");
    expect(await statuses()).toEqual([401, 200]);
    await button(page, "Yes, sign out everywhere else").click();
    await sees(page, "every other browser is signed out");
    expect([...(await statuses()), (await fetch(feed)).status]).toEqual([401, 401, 200]);
    await button(elsewhere, "Turn the feed on").click();
    await sees(elsewhere, "This browser was signed out");

    await button(page, "Sign out of this browser").click();
    await sees(page, "you need a new code");
    await button(page, "Yes, sign out").click();
    await sees(page, "You are signed out");
  });

  test("the feed's address can be copied, outlasts a reload, and ends only when confirmed", async () => {
    const page = await signedIn("Fay");
    const address = () => page.getByLabel("Feed address").inputValue();
    const statusOf = async (feed) => (await fetch(feed)).status;
    await sees(page, "The feed is off");
    await button(page, "Turn the feed on").click();
    const first = await address();
    await button(page, "Make a new address").click();
    await sees(page, "stops working for good");
    expect(await statusOf(first)).toBe(200);
    await button(page, "Yes, make a new address").click();
    await button(page, "Copy the address").click();
    await sees(page, "Copied");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await page.reload();
    expect([await address(), await statusOf(copied), await statusOf(first)]).toEqual([copied, 200, 404]);
    await button(page, "Turn the feed off").click();
    await button(page, "Yes, turn the feed off").click();
    await sees(page, "The feed is off");
    expect(await statusOf(copied)).toBe(404);
  });

  test("uploads are kept side by side, refused with the cause, tried again and removed", async () => {
    const { call, refusal } = await here.join("Gil");
    const page = await phoneAt(/http\S+/.exec((await refusal("import_files", { paths: ["uploads"] })).fix)[0]);
    async function send(name, content, answer) {
      await page
        .getByLabel("Files")
        .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content, "latin1") });
      await sees(page, answer);
    }
    await send("log.csv", LOG, "log.csv: received.");
    await send("log.csv", LOG, "already received");
    await send("log.csv", LOG.replace("01-02,8", "01-03,9"), "kept as log-2.csv");
    await send("empty.fit", "", "it is empty");
    await send("run.fit", "\xff\xd8\xff\xe0\0\x10JFIF", "it is a photo");
    await page.context().setOffline(true);
    await send("wrong.csv", LOG.replace("01-02,8", "01-01,7"), "not sent");
    await page.context().setOffline(false);
    await button(page, "Try again wrong.csv").click();
    await sees(page, "wrong.csv: received.");

    await page.reload();
    expect(await page.locator("li strong").allTextContents()).toEqual(["log.csv: ", "log-2.csv: ", "wrong.csv: "]);
    await button(page, "Remove wrong.csv").click();
    await sees(page, "wrong.csv: removed.");
    expect((await call("import_files", { paths: ["uploads"] })).added).toBe(2);
    here.registry.revokeAll(here.registry.member("name", "Gil"));
    await send("late.csv", LOG, "you were signed out");
  });
});
