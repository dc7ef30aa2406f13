export { fromKernel } from "./from-kernel.js";
export { ImproverError } from "./improver-error.js";
export { openJsonlLog } from "./standalone/jsonl-log.js";
export { feedback, recall, recordRun } from "./traces/index.js";
export { diffVersions } from "./versions/diff-versions.js";
export { rollback, versions } from "./versions/index.js";
