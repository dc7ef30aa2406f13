import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { createKernel } from "../src/index.js";

export const built = (name) => new URL(`../dist/${name}.js`, import.meta.url).href;

/** Version 1.0.0 of each contract, with whatever `extra` adds. */
export const provides = (wants, extra = {}) =>
  Object.fromEntries([wants].flat().map((want) => [want, { version: "1.0.0", ...extra }]));

/** An in-process driver whose manifest lists its handlers. */
export const inline = (name, handlers, { contract, ...manifest } = {}) => ({
  manifest: { name, provides: provides(Object.keys(handlers), contract), ...manifest },
  setup: () => handlers,
});

export async function openKernel(options) {
  const kernel = await createKernel({ store: ":memory:", ...options });
  onTestFinished(() => kernel.close());
  return kernel;
}

export async function printed(kernel, driver) {
  const events = await kernel.events.read({ driver, kind: "driver_output" });
  return events.map(({ data }) => data.text).join("\n");
}

/** A folder that is removed when the test ends. */
export function scratch() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "efi-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));

  function write(path, content) {
    const file = join(dir, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content.constructor === Object ? JSON.stringify(content) : content);
    return file;
  }

  function driver(name, manifest, source = "export default () => ({});") {
    const full = { efi: 1, name, entry: "index.mjs", ...manifest };
    write(`drivers/${name}/driver.efi.json`, full);
    return dirname(write(`drivers/${name}/${full.entry}`, source));
  }

  /** A program that speaks the protocol itself. `body` sees `id`, `params`, `send` and `write`. */
  function program(name, manifest, body, prelude = "") {
    const source = `
      import fs from "node:fs";
      import { createInterface } from "node:readline";
      const write = (text) => process.stdout.write(text);
      const send = (message) => write(JSON.stringify({ jsonrpc: "2.0", ...message }) + "\\n");
      ${prelude}
      createInterface({ input: process.stdin }).on("line", (line) => {
        const { id, method, params } = JSON.parse(line);
        if (method === "call") { ${body} }
        else if (method && id) send({ id, result: null });
      });`;
    return driver(name, { interpreter: "system", ...manifest }, source);
  }

  /** Another Node process, in this folder. */
  function node(source, ...flags) {
    const args = [...flags, "--input-type=module", "--eval", source];
    const child = spawn(process.execPath, args, { cwd: dir, stdio: ["pipe", "pipe", "inherit"] });
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  }

  const kernel = (options) => openKernel({ drivers: [join(dir, "drivers")], ...options });
  return { dir, write, driver, program, node, kernel };
}
