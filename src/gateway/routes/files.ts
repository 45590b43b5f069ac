import { createReadStream, existsSync } from "node:fs";
import { basename } from "node:path";
import { Readable } from "node:stream";
import type { Gateway, Routes } from "../gateway.ts";
import { expiredLinkPage } from "../pages.ts";

export function addFileRoutes(routes: Routes, gateway: Gateway): void {
  routes.get("/download/:token/:name", (visit) => {
    const path = gateway.registry.find("download", visit.req.param("token"))?.subject;
    if (path === undefined || !existsSync(path)) return visit.html(expiredLinkPage(), 404);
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
    return visit.body(await gateway.homes.run(pass.member, "calendar", undefined), 200, {
      "content-type": "text/calendar; charset=utf-8",
    });
  });
}
