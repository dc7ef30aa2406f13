import { createHash } from "node:crypto";
import { allows } from "../calls/arbitrate.js";
import type { Switchboard } from "../calls/switchboard.js";
import type { Offer } from "../drivers/offer.js";
import type { Registry } from "../drivers/registry.js";
import { Unanswered, Undelivered } from "../hosting/instance.js";
import { copyJson } from "../json.js";
import { KernelError, toKernelError } from "../kernel-error.js";
import type { Announcement, Reply, Server } from "./link.js";

/** What a kernel offers to other hosts, and how it answers them. */
export function serverOn(
  registry: Registry,
  switchboard: Switchboard,
  isClosing: () => boolean,
): Omit<Server, "concurrency"> {
  const stopped = (when: string) =>
    new KernelError("host_lost", `The host ${registry.host} stopped before it ${when}.`);

  return {
    offers: () => [...registry.offers.values()].flat().map(announce),

    async answer(call, signal, onWait) {
      const { want, driver, host } = call;
      const offer = registry.offers.get(want)?.find((offer) => offer.driver === driver);
      try {
        if (isClosing()) throw new Undelivered(stopped("began the call"));
        if (!offer || offer.unhealthy || !allows(host, registry.host)) {
          throw new Undelivered(
            new KernelError(
              "no_provider",
              `The host ${registry.host} cannot take ${want}: ${offer?.unhealthy ?? "the call is not for it"}.`,
            ),
          );
        }
        return { result: await switchboard.take(call, offer, signal, onWait) };
      } catch (error) {
        const wasCutOff = isClosing() && error instanceof KernelError && error.code === "closed";
        return failure(wasCutOff ? new Unanswered(stopped("answered")) : error);
      }
    },
  };
}

function announce({
  want,
  contract,
  driver,
  priority,
  unhealthy,
  restarting,
}: Offer): Announcement {
  const rank = JSON.stringify([want, driver, priority, contract.version, contract.idempotent]);
  const lane = createHash("sha256").update(rank).digest("hex");
  return { lane, want, contract, driver, priority, unhealthy, restarting };
}

function failure(thrown: unknown): Reply {
  if (thrown instanceof Undelivered) return { ...failure(thrown.reason), fate: "undelivered" };
  if (thrown instanceof Unanswered) return { ...failure(thrown.reason), fate: "unanswered" };
  const { code, message, data } = toKernelError(thrown, "driver_error");
  try {
    return {
      error: { code, message, data: data === undefined ? data : copyJson(data, code, "It") },
    };
  } catch {
    // Its data is not JSON. The caller still needs an answer.
    return { error: { code, message } };
  }
}
