// Preloaded with --import. Counts every change to the disk, and from the FAULT_AT-th on either
// dies or reports a full disk. A write that fails gets half of its bytes out first.
import { existsSync } from "node:fs";
import fs from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";

const { FAULT, FAULT_AT } = process.env;
let changes = 0;

function breakable(owner, method, { needsSpace, tear, counts = () => true }) {
  const original = owner[method];
  owner[method] = async function (...args) {
    const matters = counts(...args) && (FAULT === "kill" || needsSpace);
    if (!matters || ++changes < Number(FAULT_AT)) return original.apply(this, args);
    if (tear) await original.call(this, args[0].slice(0, args[0].length / 2));
    if (FAULT === "kill") process.kill(process.pid, "SIGKILL");
    throw Object.assign(new Error("ENOSPC: no space left on device"), { code: "ENOSPC" });
  };
}

const handle = await fs.open(process.execPath);
const FileHandle = Object.getPrototypeOf(handle);
await handle.close();

breakable(fs, "open", { needsSpace: true, counts: (_path, flags) => flags !== undefined });
breakable(fs, "rename", { needsSpace: true });
breakable(fs, "rm", { needsSpace: false, counts: (path) => existsSync(path) });
breakable(FileHandle, "writeFile", { needsSpace: true, tear: true });
breakable(FileHandle, "write", { needsSpace: true, tear: true });
syncBuiltinESMExports();
