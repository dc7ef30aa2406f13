export { ImproverError } from "./improver-error.js";
