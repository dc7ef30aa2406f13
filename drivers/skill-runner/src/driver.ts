import { createEngine } from "./engine.js";
import { createRequestHandler, type Host, type Request } from "./request/handle-request.js";
import { runnerOn } from "./runner.js";

/** The kernel's entry. Each handler's second argument belongs to that one call. */
export default function skillRunner(context: { settings: unknown } & Pick<Host, "contracts">) {
  const engine = createEngine(context.settings);
  const runner = runnerOn(engine);
  const handleRequest = createRequestHandler(engine);
  return {
    "skill.list": runner.list,
    "skill.read": runner.read,
    "skill.edit": runner.edit,
    "skill.run": runner.run,
    "request.handle": (request: Request, { call, emit, signal }: Omit<Host, "contracts">) =>
      handleRequest(request, { call, emit, signal, contracts: () => context.contracts() }),
  };
}
