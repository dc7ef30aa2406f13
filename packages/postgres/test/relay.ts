import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A network between a kernel and its database, which a test can spoil. */
export async function relayTo(url) {
  const target = new URL(url);
  const relay = {
    /** While true, nothing passes and nothing closes. */
    isSilent: false,
    /** The next statement that matches reaches the server, but its answer is cut off. */
    cutAfter: undefined,
  };
  const server = createServer({ allowHalfOpen: true }, (near) => {
    near.on("end", () => relay.isSilent || near.end());
    const far = connect(Number(target.port), target.hostname);
    let isDoomed = false;
    near.on("data", (chunk) => {
      if (relay.cutAfter?.test(chunk.toString())) [isDoomed, relay.cutAfter] = [true, undefined];
      if (!relay.isSilent) far.write(chunk);
    });
    far.on("data", (chunk) => {
      // "Z" announces that the server is ready again, so its transaction has ended.
      if (isDoomed && chunk.includes("Z\0\0\0\x05I")) near.destroy();
      else if (!isDoomed && !relay.isSilent) near.write(chunk);
    });
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      one.on("error", () => {}).on("close", () => other.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return Object.assign(relay, {
    url: url.replace(`:${target.port}/`, `:${server.address().port}/`),
  });
}
