import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import { CliError } from "../cli-error.js";
import type { Project } from "../project.js";
import { type Access, createAccess, ownPageOnly } from "./access.js";
import { createApi, readBody } from "./api.js";

const MAX_BODY_BYTES = 2_000_000;

const assets = [
  { path: "/", file: "index.html", type: "text/html" },
  { path: "/main.js", file: "main.js", type: "text/javascript" },
  { path: "/main.css", file: "main.css", type: "text/css" },
  { path: "/icon.svg", file: "icon.svg", type: "image/svg+xml" },
];

const contentSecurityPolicy = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  imgSrc: ["'self'"],
  connectSrc: ["'self'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
  requireTrustedTypesFor: ["'script'"],
};

interface UiOptions {
  /** 0 takes any free port. */
  port: number;
  /** Called with a fresh link each time that the last one is used. */
  onNewLink(link: string): void;
}

export async function serveUi(project: Project, { port, onNewLink }: UiOptions) {
  const access = createAccess(() => onNewLink(link()));
  const server = createServer(getRequestListener(createApp(project, access).fetch));
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: Error) => {
    const advice = "Choose another --port, or leave it out to get a free one.";
    throw new CliError("port_unavailable", `Cannot use port ${port} (${error.message}). ${advice}`);
  });

  /** Browsers send a fragment neither to the server nor in a Referer. */
  function link(): string {
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/#token=${access.token()}`;
  }
  return { link: link(), close: () => server.close().closeAllConnections() };
}

function createApp(project: Project, access: Access) {
  const app = new Hono();
  app.use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }));
  app.use((c, next) => {
    c.header("cache-control", "no-store");
    return next();
  });
  app.use(ownPageOnly, bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseLargeBody }));

  for (const { path, file, type } of assets) {
    app.get(path, async (c) => {
      const text = await readFile(new URL(`page/${file}`, import.meta.url), "utf8");
      return c.body(text, 200, { "content-type": `${type}; charset=utf-8` });
    });
  }
  app.post("/session", async (c) => {
    const { token } = await readBody(c, z.object({ token: z.string() }));
    return c.json({ key: access.exchange(token) });
  });
  app.use("/api/*", access.requireKey).route("/api", createApi(project));

  return app.onError((error, c) => {
    const code = "code" in error && typeof error.code === "string" ? error.code : "failed";
    return c.json({ error: { code, message: error.message } }, statusOf(code));
  });
}

function refuseLargeBody(): never {
  throw new CliError("too_large", `A request may hold at most ${MAX_BODY_BYTES} bytes.`);
}

function statusOf(code: string): ContentfulStatusCode {
  if (code.endsWith("_not_found")) return 404;
  const known = { unauthorized: 401, forbidden: 403, too_large: 413, failed: 500 } as const;
  return known[code as keyof typeof known] ?? 400;
}
