export { openProject, type Project } from "./project.js";
