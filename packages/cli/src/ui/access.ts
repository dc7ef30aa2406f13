import { randomBytes, timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import { createMiddleware } from "hono/factory";
import { CliError } from "../cli-error.js";

export type Access = ReturnType<typeof createAccess>;

/**
 * A link ends up in the browser's history and perhaps in a log, so its token works only once, in
 * exchange for this launch's key. The key is no cookie, as cookies go to every port of a host.
 */
export function createAccess(onTokenSpent: () => void) {
  const key = secret();
  let token = secret();
  return {
    token: () => token,

    exchange(given: string): string {
      if (!isSame(given, token)) throw unauthorized();
      token = secret();
      onTokenSpent();
      return key;
    },

    requireKey: createMiddleware(async (c, next) => {
      if (!isSame(c.req.header("authorization") ?? "", `Bearer ${key}`)) throw unauthorized();
      await next();
    }),
  };
}

/** Host shuts out a site whose name was pointed at loopback, and Origin any other page. */
export const ownPageOnly = createMiddleware<{ Bindings: HttpBindings }>(async (c, next) => {
  const { host, origin } = c.req.header();
  const own = ["127.0.0.1", "localhost"]
    .map((name) => new URL(`http://${name}:${c.env.incoming.socket.localPort}`))
    .find((url) => url.host === host);
  const mayLackOrigin = origin === undefined && c.req.method === "GET";
  if (!own || !(mayLackOrigin || origin === own.origin)) {
    throw new CliError("forbidden", "This server answers only its own page, on this machine.");
  }
  await next();
});

function secret(): string {
  return randomBytes(24).toString("base64url");
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function unauthorized(): CliError {
  const advice = "Open the newest link that `reyn ui` printed, or start it again for a new one.";
  return new CliError("unauthorized", `Each link works once, and for one launch. ${advice}`);
}
