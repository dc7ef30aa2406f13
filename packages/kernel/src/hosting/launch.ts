import type { DriverConfig, Limits } from "../options.js";
import type { Definition } from "../scan/scan.js";
import { Child } from "./child.js";
import { commandFor } from "./command.js";
import { environmentFor } from "./environment.js";
import { startInProcess } from "./in-process.js";
import type { Instance, Port, StartParams } from "./instance.js";

/** Starts a driver where the operator wants it. */
export function launch(
  definition: Definition,
  config: DriverConfig,
  port: Port,
  limits: Limits,
): Instance {
  const { manifest, dir, entry } = definition;
  const params = startParams(definition, config.settings);
  const hosted = manifest.interpreter === undefined;
  if (typeof entry !== "string" || (config.inProcess && hosted)) {
    return startInProcess(entry, params, port, limits);
  }
  const command = commandFor(manifest.interpreter, dir, entry, limits.frameBytes);
  const env = environmentFor([...manifest.env, ...config.env]);
  return new Child({ command, env, hosted, params, port, limits });
}

export function startParams({ manifest, dir }: Definition, settings: object): StartParams {
  const { name, mode, provides } = manifest;
  return { efi: 1, name, mode, dir, settings, provides: Object.keys(provides) };
}
