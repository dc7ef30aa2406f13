// What a shared store, such as @efi/postgres, is built from.
export { type Deferred, deferred } from "./deferred.js";
export type * from "./events/event.js";
export { rankMatches } from "./events/rank-matches.js";
export type { OpenSharedStore } from "./events/shared-store.js";
export { wordsIn } from "./events/words.js";
export type * from "./hosts/link.js";
export { KernelError, messageOf } from "./kernel-error.js";
export { within } from "./within.js";
