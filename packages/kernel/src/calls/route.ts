import type { Offer } from "../drivers/offer.js";
import type { Registry } from "../drivers/registry.js";
import { Unanswered, Undelivered } from "../hosting/instance.js";
import type { KernelError } from "../kernel-error.js";
import type { Request } from "./arbitrate.js";
import type { Call } from "./call.js";

/**
 * Takes a call to the best provider. It moves to the next only if it never reached the first, or
 * if both declare it idempotent. An error from a handler is an answer, and moves nothing.
 */
export async function route(
  registry: Registry,
  call: Call,
  args: unknown,
  request: Request,
): Promise<unknown> {
  let failure: KernelError | undefined;
  let mayHaveRun = false;
  const isEligible = ({ driver, contract }: Offer) =>
    !call.tried.includes(driver) && (contract.idempotent || !mayHaveRun);

  for (;;) {
    if (call.reason) throw call.reason;
    const offer = registry.rank(call.want, request).find(isEligible);
    if (!offer) throw failure ?? registry.noProvider(call.want, request);
    call.tried.push(offer.driver);
    try {
      const checks = offer.checks();
      checks.args(args);
      const result = await offer.supervisor.invoke(call, args);
      checks.result(result);
      return result;
    } catch (error) {
      if (error instanceof Unanswered) {
        if (!offer.contract.idempotent) throw error.reason;
        mayHaveRun = true;
        failure = error.reason;
      } else if (error instanceof Undelivered) failure ??= error.reason;
      else throw error;
    }
  }
}
