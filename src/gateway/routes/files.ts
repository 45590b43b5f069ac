import { createReadStream, existsSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { Readable } from "node:stream";
import { html, raw } from "hono/html";
import { saveWhole } from "../../cli/local-outgoing.ts";
import { planCalendar } from "../../coach/plan-calendar.ts";
import { sum } from "../../domain/numbers.ts";
import type { Gateway, Routes, Visit } from "../gateway.ts";
import { page, problemPage } from "../pages.ts";
import { newToken } from "../secrets.ts";
import { namesIn, transferFolder } from "../transfers.ts";

/** For all of one athlete's waiting uploads. A ten-year health export zips to a few hundred megabytes. */
const MOST_UPLOADED_BYTES = 2 * 2 ** 30;
const MOST_UPLOADED_FILES = 200;

/** Each file is its own request body, so that a large one streams to disk. */
const UPLOAD_SCRIPT = `const [input, list] = [document.querySelector("input"), document.querySelector("ul")];
input.onchange = async () => {
  for (const file of input.files) {
    const line = list.appendChild(document.createElement("li"));
    line.textContent = file.name + ": sending…";
    const answer = await fetch(location.pathname + "/" + encodeURIComponent(file.name), { method: "PUT", body: file }).then((response) => response.text(), () => "not sent. Try again.");
    line.textContent = file.name + ": " + answer;
  }
};`;

function expired(visit: Visit): Response | Promise<Response> {
  return visit.html(problemPage("This link has expired", "Ask your coach for a new one."), 404);
}

function safeName(name: string): string {
  return [...name.replace(/[^\p{L}\p{N}._ -]/gu, "_").replace(/^[. ]+/, "")].slice(-50).join("") || "file";
}

function addUploads(routes: Routes, gateway: Gateway): void {
  // A file counts in full from its first byte, or several sent at once would each find room.
  const arriving = new Set<{ folder: string; bytes: number }>();

  routes.get("/upload/:token", (visit) => {
    if (!gateway.registry.find("upload", visit.req.param("token"))) return expired(visit);
    const nonce = newToken();
    visit.header(
      "content-security-policy",
      `default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'; connect-src 'self'; frame-ancestors 'none'`,
    );
    const body = html`<p>Choose your recordings, exports or logs. Zip a large number of them. Then go back to the chat and say that they are there.</p>
<input type="file" multiple aria-label="Files"><ul aria-live="polite"></ul><script nonce="${nonce}">${raw(UPLOAD_SCRIPT)}</script>`;
    return visit.html(page("Send files to your coach", body));
  });

  routes.put("/upload/:token/:name", async (visit) => {
    const pass = gateway.registry.find("upload", visit.req.param("token"));
    if (!pass) return visit.text("the link has expired. Ask your coach for a new one.", 404);
    const folder = transferFolder(gateway, pass.member, "in");
    const name = safeName(visit.req.param("name"));
    const others = namesIn(folder).filter((other) => other !== name);
    const underWay = [...arriving].filter((upload) => upload.folder === folder);
    // Node reads no more of a body than its stated length.
    const bytes = Number(visit.req.header("content-length") ?? Number.POSITIVE_INFINITY);
    const heldBytes = sum(others, (other) => statSync(join(folder, other), { throwIfNoEntry: false })?.size ?? 0);
    const allBytes = heldBytes + sum(underWay, (upload) => upload.bytes) + bytes;
    if (allBytes > MOST_UPLOADED_BYTES || others.length + underWay.length >= MOST_UPLOADED_FILES)
      return visit.text(
        `past the limit of 2 GB in ${MOST_UPLOADED_FILES} files. Zip them, or send the rest in six hours.`,
        413,
      );
    rmSync(join(folder, name), { force: true });
    const upload = { folder, bytes };
    arriving.add(upload);
    await saveWhole({ name, content: visit.env.incoming }, folder).finally(() => arriving.delete(upload));
    return visit.text("received.");
  });
}

export function addFileRoutes(routes: Routes, gateway: Gateway): void {
  addUploads(routes, gateway);

  routes.get("/download/:token/:name", (visit) => {
    const path = gateway.registry.find("download", visit.req.param("token"))?.subject;
    if (path === undefined || !existsSync(path)) return expired(visit);
    // A page holds the athlete's text, so it gets no access to this origin.
    const headers: Record<string, string> = path.endsWith(".html")
      ? { "content-type": "text/html; charset=utf-8", "content-security-policy": "sandbox allow-scripts" }
      : {
          "content-type": "application/octet-stream",
          "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(basename(path))}`,
        };
    // A link preview asks with HEAD, and a file opened for that would never be closed.
    return new Response(visit.req.method === "HEAD" ? null : Readable.toWeb(createReadStream(path)), { headers });
  });

  routes.get("/feed/:token/plan.ics", async (visit) => {
    const pass = gateway.registry.find("feed", visit.req.param("token"));
    if (!pass) return visit.text("This feed does not exist, or was turned off.", 404);
    return visit.body(await gateway.homes.visit(pass.member, async (coach) => planCalendar(coach)), 200, {
      "content-type": "text/calendar; charset=utf-8",
    });
  });
}
