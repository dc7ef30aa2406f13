import http from "node:http";
import https from "node:https";

const MAX_REPLY_BYTES = 16 * 2 ** 20;

/**
 * The SDK's `fetch`, on node:http. Node's own gives up after 300 s without headers, follows
 * redirects, and takes most of a call's CPU time. This one resolves only when the body is in, so
 * the SDK's timeout covers that too. It sends none of the SDK's headers, because the SDK fills
 * them from OPENAI_* variables that were not meant for this endpoint.
 */
export function httpFetch(key: string | undefined) {
  const headers = {
    accept: "application/json",
    "accept-encoding": "identity",
    "content-type": "application/json",
    "user-agent": "efi-skill-runner",
    ...(key && { authorization: `Bearer ${key}` }),
  };

  return async (address: string | URL | Request, init?: RequestInit): Promise<Response> => {
    const url = new URL(String(address));
    const incoming = await new Promise<http.IncomingMessage>((resolve, reject) => {
      (url.protocol === "https:" ? https : http)
        .request(url, { method: "POST", headers, signal: init?.signal ?? undefined }, resolve)
        .on("error", reject)
        .end(init?.body);
    });

    // An abort partway through the body surfaces as a reset connection.
    const body = await readBody(incoming).finally(() => init?.signal?.throwIfAborted());
    const response = new Response(null, {
      status: incoming.statusCode,
      headers: Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]),
    });
    // The SDK and we read only the text, and a web stream for it would cost a fifth of a run's CPU.
    return Object.assign(response, { text: async () => new TextDecoder().decode(body) });
  };
}

async function readBody(incoming: http.IncomingMessage) {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Error("the reply is larger than 16 MB");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
