import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";

/** The headless shell is first, since it starts faster and does less. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** Undefined when there is none, and the tests that need one then skip. `.ci/run` installs it. */
export const browserPath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

/** Headless, and closed after the test. */
export async function launchBrowser(args: string[] = []) {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath: browserPath, args });
  onTestFinished(() => browser.close());
  return browser;
}
