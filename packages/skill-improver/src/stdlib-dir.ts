import { fileURLToPath } from "node:url";

/** The folder of the skills that ship with this package. `src` and `dist` both lie beside it. */
export const stdlibDir = fileURLToPath(new URL("../stdlib", import.meta.url));
