// Draws docs/dashboard.png and docs/chat.png from a generated athlete. Given a folder, it also leaves the dashboard
// there in each language.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { type Browser, chromium } from "playwright-core";
import { createCoach } from "../src/app.ts";
import { localFrontend } from "../src/cli/local-frontend.ts";
import { dashboardPage } from "../src/coach/notebook/dashboard.ts";
import { createServer } from "../src/mcp/server.ts";
import { LANGUAGES } from "../src/text/language.ts";
import { callTool } from "../src/tools/wrapper.ts";
import { browserPath } from "../test/support/browser.ts";
import { chatApp } from "../test/support/chat-app.ts";
import { midSeason } from "./demo/mid-season.ts";

const [pagesFolder] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "stridebook-screenshot-"));
const env = { STRIDEBOOK_HOME: join(folder, "home"), STRIDEBOOK_PLANS: join(folder, "plans") };
Object.assign(process.env, env);
let now = new Date();
const coach = { ...(await createCoach({ env, cwd: folder })), now: () => now };
const frontend = { ...localFrontend(), coach: async () => coach, wrote: undefined };

async function call(tool: string, args: object): Promise<Record<string, unknown>> {
  const { text, isError } = await callTool(frontend, tool, args);
  if (isError) throw new Error(`${tool}: ${text}`);
  return JSON.parse(text);
}

function setNow(instant: string): void {
  now = new Date(instant);
}

/** Three views at phone width, side by side. */
async function drawChat(browser: Browser): Promise<void> {
  const [serverEnd, clientEnd] = InMemoryTransport.createLinkedPair();
  await createServer(async () => ({ frontend, call: (...request) => callTool(frontend, ...request) })).connect(
    serverEnd,
  );
  const client = new Client({ name: "screenshot", version: "1" });
  await client.connect(clientEnd);
  const page = await browser.newPage({ viewport: { width: 400, height: 1200 } });
  const app = await chatApp(page, client);
  const easy = coach.store.plans.current()?.workouts.find(({ date, quality }) => new Date(date) > now && !quality);
  const change = { op: "shorten", id: easy?.id, to: "4km" };
  const calls: Parameters<typeof app.show>[] = [
    ["check_in"],
    ["get_plan"],
    ["propose_change", { reason: "Short of time on Wednesday", changes: [change] }],
  ];
  const images: string[] = [];
  for (const request of calls) {
    await app.show(...request);
    const image = await app.view.locator(".card").first().screenshot();
    images.push(`<img src="data:image/png;base64,${image.toString("base64")}">`);
  }
  await page.setViewportSize({ width: 1200, height: 400 });
  await page.setContent(`<body style="display: flex; gap: 18px; align-items: start; margin: 18px">${images.join("")}`);
  await page.screenshot({ path: fileURLToPath(new URL("../docs/chat.png", import.meta.url)), fullPage: true });
  await client.close();
}

const browser = await chromium.launch({ executablePath: browserPath });
try {
  await midSeason({ coach, folder, call, setNow });
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  await page.setContent(await dashboardPage(coach));
  const { y = 0, height = 0 } = (await page.locator("#trends").boundingBox()) ?? {};
  const path = fileURLToPath(new URL("../docs/dashboard.png", import.meta.url));
  await page.screenshot({ path, fullPage: true, clip: { x: 0, y: 0, width: 1200, height: y + height + 20 } });
  await drawChat(browser);
  if (pagesFolder !== undefined) {
    mkdirSync(pagesFolder, { recursive: true });
    for (const language of LANGUAGES) {
      coach.store.athlete.write({ ...coach.store.athlete.read(), language });
      writeFileSync(join(pagesFolder, `${language}.html`), await dashboardPage(coach));
    }
  }
} finally {
  await browser.close();
  coach.store.close();
  rmSync(folder, { recursive: true, force: true });
}
