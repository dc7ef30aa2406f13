import { spawnSync } from "node:child_process";

/** The live processes whose command line holds `text`. A zombie has no command line. */
export function processesWith(text: string): number[] {
  const { stdout, error } = spawnSync("ps", ["-axww", "-o", "pid=,args="], { encoding: "utf8" });
  if (error) throw error;
  return stdout
    .split("\n")
    .filter((line) => line.includes(text))
    .map((line) => Number.parseInt(line, 10));
}
