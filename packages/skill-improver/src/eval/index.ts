export { inputKey } from "../cases/input-key.js";
export type { CaseColumns } from "../cases/layout.js";
export { parseCases } from "../cases/parse-cases.js";
export { defaultCasesPath, readCases } from "../cases/read-cases.js";
export { type CaseResult, scoreCase } from "./score-case.js";
export type { Scorer } from "./scorer.js";
