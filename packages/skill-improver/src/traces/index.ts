export { type CollectedTraces, collectTraces } from "./collect-traces.js";
export { type FeedbackRequest, type FeedbackResult, feedback } from "./feedback.js";
export { readRuns } from "./read-runs.js";
export { recall } from "./recall.js";
export { recordRun } from "./record-run.js";
export { FEEDBACK, outcomeOf, RUN_ENDS, type Trace, toTrace } from "./trace.js";
