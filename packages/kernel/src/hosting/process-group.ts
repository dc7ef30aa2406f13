import { type ChildProcess, type IOType, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";

/**
 * Leaves a watcher in the driver's process group, then becomes the driver. The watcher reads a
 * pipe that only the kernel holds open. However the kernel dies, the pipe closes, and the watcher
 * kills its own group: the driver, busy or not, and all that it started. No process id is stored,
 * and while the watcher lives the group's id cannot be reused. The driver's pipes are dropped before
 * the watcher is forked, or one that is slow to start would hold them open.
 */
const WATCH_THEN_EXEC = `(trap '' TERM INT HUP; (read _ <&4; kill -KILL 0) &) </dev/null >&- 2>&- 3>&-; exec "$@" 4<&-`;

export interface ProcessGroup {
  child: ChildProcess;
  signal(name: "SIGTERM" | "SIGKILL"): void;
}

/** `stdio` describes descriptors 0 to 3. */
export function spawnGroup(
  command: string[],
  env: NodeJS.ProcessEnv,
  stdio: IOType[],
): ProcessGroup {
  if (process.platform === "win32") return spawnOnWindows(command, env, stdio);
  const [program = "", ...args] = existsSync("/bin/sh")
    ? ["/bin/sh", "-c", WATCH_THEN_EXEC, "efi", ...command]
    : command;
  const child = spawn(program, args, { env, stdio: [...stdio, "pipe"], detached: true });
  child.stdio?.[4]?.on("error", () => {});
  let gone = false;

  function signal(name: NodeJS.Signals): void {
    try {
      if (!gone && child.pid) process.kill(-child.pid, name);
    } catch {
      // The whole group has exited already.
    }
  }

  child.once("exit", () => {
    signal("SIGKILL");
    gone = true;
  });
  return { child, signal };
}

/**
 * libuv puts children in a job that Windows ends with the kernel. cross-spawn finds and quotes
 * shims such as `npx.cmd`, which `spawn` refuses.
 */
function spawnOnWindows(command: string[], env: NodeJS.ProcessEnv, stdio: IOType[]): ProcessGroup {
  const crossSpawn: typeof spawn = createRequire(import.meta.url)("cross-spawn");
  const [program = "", ...args] = command;
  const child = crossSpawn(program, args, { env, stdio, windowsHide: true });
  return {
    child,
    signal() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      const tree = ["/pid", String(child.pid), "/T", "/F"];
      spawn("taskkill", tree, { stdio: "ignore", windowsHide: true }).on("error", () =>
        child.kill(),
      );
    },
  };
}
