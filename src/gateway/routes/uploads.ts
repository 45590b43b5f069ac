import { rmSync } from "node:fs";
import { join } from "node:path";
import { html } from "hono/html";
import { sum } from "../../domain/measures/numbers.ts";
import type { Gateway, Routes } from "../gateway.ts";
import { expiredLinkPage, onlyScript, page } from "../pages.ts";
import { filesIn, transferFolder } from "../transfers.ts";
import { receiveUpload } from "../uploads.ts";

/** For all of one athlete's waiting uploads. A ten-year health export zips to a few hundred megabytes. */
const MOST_UPLOADED_BYTES = 2 * 2 ** 30;
const MOST_UPLOADED_FILES = 200;
const NO_LENGTH =
  "it came with no Content-Length. If it was sent from this page, tell the gateway's operator that a proxy drops that.";
const LINK_ENDED = "the link has expired, or you were signed out. Ask your coach for a new one.";

/** Each file is its own request body, so that a large one streams to disk. A fault on the way can be tried again. */
const UPLOAD_SCRIPT = `const [input, list] = [document.querySelector("input"), document.querySelector("ul")];
const rows = new Map();
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const newRow = () => list.appendChild(make("li"));
function show(row, name, text, { failed, label, onclick } = {}) {
  const words = make("div");
  words.append(make("strong", { textContent: name + ": " }), make("span", { textContent: text, className: failed ? "failed" : "" }));
  row.replaceChildren(words, ...(label ? [make("button", { className: "plain", textContent: label, ariaLabel: label + " " + name, onclick })] : []));
}
async function ask(method, name, body) {
  try {
    const response = await fetch(location.pathname + "/" + encodeURIComponent(name), { method, body });
    if (response.status < 500 && response.status !== 429)
      return { ok: response.ok, text: await response.text(), keptAs: response.headers.get("content-location"), canRetry: response.status === 413 };
  } catch {}
  return { text: "the gateway could not be reached.", canRetry: true };
}
function showKept(row, name, text, failed) {
  if (rows.get(name) !== row) rows.get(name)?.remove();
  rows.set(name, row);
  show(row, name, text, { failed, label: "Remove", async onclick() {
    const answer = await ask("DELETE", name);
    if (answer.ok) show(row, name, answer.text);
    else showKept(row, name, "still here: " + answer.text, true);
  } });
}
async function send(file, row) {
  show(row, file.name, "sending…");
  const { ok, text, keptAs, canRetry } = await ask("PUT", file.name, file);
  if (ok) showKept(row, decodeURIComponent(keptAs), text);
  else if (canRetry) show(row, file.name, "not sent: " + text, { failed: true, label: "Try again", onclick: () => send(file, row) });
  else show(row, file.name, text, { failed: true });
}
for (const name of JSON.parse(list.dataset.held)) showKept(newRow(), name, "received.");
input.onchange = async () => {
  const files = [...input.files];
  input.value = "";
  for (const file of files) await send(file, newRow());
};`;

export function addUploads(routes: Routes, gateway: Gateway): void {
  // A file counts in full from its first byte, or several sent at once would each find room.
  const arriving = new Set<{ folder: string; bytes: number }>();

  function folderFor(token: string): string | undefined {
    const pass = gateway.registry.find("upload", token);
    return pass && transferFolder(gateway, pass.member, "in");
  }

  routes.get("/upload/:token", (visit) => {
    const folder = folderFor(visit.req.param("token"));
    if (!folder) return visit.html(expiredLinkPage(), 404);
    const held = JSON.stringify(filesIn(folder).map(({ name }) => name));
    const body = html`<p>Choose your recordings, exports or logs. Zip a large number of them. Then go back to the chat and say that they are there.</p>
<input type="file" multiple aria-label="Files"><ul class="rows" aria-live="polite" data-held="${held}"></ul>
<p><small>Files stay here for six hours. Removing one does not undo an import.</small></p>${onlyScript(visit, UPLOAD_SCRIPT)}`;
    return visit.html(page("Send files to your coach", body));
  });

  routes.put("/upload/:token/:name", async (visit) => {
    const { token, name } = visit.req.param();
    const folder = folderFor(token);
    if (!folder) return visit.text(LINK_ENDED, 404);
    // Node reads no more of a body than its stated length.
    const length = visit.req.header("content-length");
    if (length === undefined) return visit.text(NO_LENGTH, 411);
    const upload = { folder, bytes: Number(length) };
    const all = [...filesIn(folder), ...[...arriving].filter((other) => other.folder === folder), upload];
    if (sum(all, ({ bytes }) => bytes) > MOST_UPLOADED_BYTES || all.length > MOST_UPLOADED_FILES)
      return visit.text(
        `past the limit of 2 GB in ${MOST_UPLOADED_FILES} files. Zip them, or remove some that are here.`,
        413,
      );
    arriving.add(upload);
    try {
      const { keptAs, text } = await receiveUpload({ name, content: visit.env.incoming }, folder);
      return keptAs ? visit.text(text, 200, { "content-location": encodeURIComponent(keptAs) }) : visit.text(text, 415);
    } catch (error) {
      // A phone that loses its signal is no defect of the gateway's.
      if (error instanceof Error && "code" in error && error.code === "ECONNRESET") return visit.text("cut off.", 400);
      throw error;
    } finally {
      arriving.delete(upload);
    }
  });

  routes.delete("/upload/:token/:name", (visit) => {
    const folder = folderFor(visit.req.param("token"));
    if (!folder) return visit.text(LINK_ENDED, 404);
    const held = filesIn(folder).find(({ name }) => name === visit.req.param("name"));
    if (held) rmSync(join(folder, held.name), { force: true });
    return visit.text("removed.");
  });
}
