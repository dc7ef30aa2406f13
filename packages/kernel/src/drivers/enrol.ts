import type { Switchboard } from "../calls/switchboard.js";
import { hideSecrets } from "../hosting/environment.js";
import type { Port } from "../hosting/instance.js";
import { launch } from "../hosting/launch.js";
import { driverConfigSchema, type Options } from "../options.js";
import { checkNeeds } from "../scan/check-needs.js";
import { scan } from "../scan/scan.js";
import { Oneshot } from "./oneshot.js";
import { startNeeds } from "./order.js";
import type { Registry } from "./registry.js";
import { Service } from "./service.js";

/** Scans for drivers and gives each a supervisor and a port to the kernel. Nothing starts yet. */
export function enrolDrivers(options: Options, registry: Registry, switchboard: Switchboard): void {
  const { limits } = options;
  const { definitions, problems } = scan(options.drivers);
  const manifests = definitions.map(({ manifest }) => manifest);
  const blocked = checkNeeds(manifests, registry.peers !== undefined);
  registry.scanProblems.push(...problems, ...blocked.values());
  const configs = new Map(Object.entries(options.config));

  for (const definition of definitions) {
    const { name, mode, env } = definition.manifest;
    const config = configs.get(name) ?? driverConfigSchema.parse({});
    const variables = [...env, ...config.env];
    const port: Port = {
      emit: (call, kind, data, options) =>
        switchboard.emit({
          ...options,
          driver: name,
          kind,
          call,
          data: hideSecrets(variables, data),
        }),
      call: (call, want, args, options) =>
        switchboard.call(want, args, options, { driver: name, call }),
      contracts: async () => registry.contracts(name),
    };
    const supervisor = new (mode === "service" ? Service : Oneshot)({
      name,
      limits,
      launch: () => launch(definition, config, port, limits),
      startNeeds: (waiting) => startNeeds(registry, name, waiting),
      log: (kind, data) => port.emit(null, kind, data, {}),
    });
    registry.add({ ...definition, config, supervisor, blocked: blocked.get(name)?.message });
  }
}
