export type { Config } from "./config.js";
export { openProject, type Project, type RunResult } from "./project.js";
