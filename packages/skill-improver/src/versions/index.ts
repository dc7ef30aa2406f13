export { withLock } from "./lock.js";
export { type Rollback, type RollbackOptions, rollback } from "./rollback.js";
export { peekVersions, type Version, versions } from "./versions.js";
