export { stdlibDir } from "../stdlib-dir.js";
