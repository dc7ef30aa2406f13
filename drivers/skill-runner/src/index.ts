export type { Model } from "./endpoint/model.js";
export type { Usage } from "./endpoint/usage.js";
export type { Listing } from "./lookup/catalogue.js";
export type { Handled } from "./request/handle-request.js";
export type { RunResult } from "./run/run-skill.js";
export { createRunner, type Runner, type SkillDetails } from "./runner.js";
export { RunnerError } from "./runner-error.js";
export type { SettingsInput as RunnerSettings } from "./settings.js";
export type { Example, Parts, Problem } from "./skill/skill.js";
