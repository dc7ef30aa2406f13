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
  const { peers } = registry;
  if (peers) await registry.find(call.want, request);

  for (;;) {
    if (call.reason) throw call.reason;
    let offers = registry.rank(call.want, request);
    if (failure) {
      offers = offers.filter(({ place }) => !call.spent.includes(place));
      if (mayHaveRun) offers = offers.filter(({ contract }) => contract.idempotent);
    }
    const [offer] = offers;
    if (!offer) throw failure ?? registry.noProvider(call.want, request);
    call.tried.push(offer.driver);
    try {
      return await (offer.remote
        ? peers?.invoke(call, args, offer, offers, request)
        : offer.invoke(call, args));
    } catch (error) {
      if (!offer.remote) call.spent.push(offer.place);
      if (error instanceof Unanswered) {
        if (!offer.contract.idempotent) throw error.reason;
        mayHaveRun = true;
        failure = error.reason;
      } else if (error instanceof Undelivered) failure ??= error.reason;
      else throw error;
    }
  }
}
