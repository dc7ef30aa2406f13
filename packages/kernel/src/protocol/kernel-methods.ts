import { z } from "zod";
import type { Port } from "../hosting/instance.js";
import { parse } from "../parse.js";
import { unknownMethod } from "./connection.js";
import { Cancellable } from "./remote-calls.js";

/** Many languages write null for a value that is absent. */
const absentOr = <T>(schema: z.ZodType<T>) =>
  schema.nullish().transform((value) => value ?? undefined);

const call = z.string().max(100).nullable().default(null);
const token = absentOr(z.union([z.string(), z.number()]));

const emitSchema = z.object({
  call,
  kind: z.string().min(1),
  data: z.unknown().optional(),
  subject: absentOr(z.string()),
  audit: absentOr(z.boolean()),
});

const callSchema = z.object({
  call,
  token,
  want: z.string(),
  args: z.unknown().optional(),
  version: absentOr(z.string()),
  driver: absentOr(z.string()),
  host: absentOr(z.union([z.string(), z.array(z.string())])),
  timeoutMs: absentOr(z.number()),
});

const cancelSchema = z.object({ token });

/** Answers the `kernel.*` methods for one peer. `hangUp` cancels the calls that it left running. */
export function kernelMethods(port: Port) {
  const calls = new Cancellable();

  function handle(method: string, params: unknown): unknown {
    const read = <T>(schema: z.ZodType<T>) => parse(schema, params, "protocol_error", method);
    switch (method) {
      case "kernel.emit": {
        const { call, kind, data, ...options } = read(emitSchema);
        return port.emit(call, kind, data, options);
      }
      case "kernel.call": {
        const { call, token, want, args, ...options } = read(callSchema);
        return calls.run(token ?? Symbol(), ({ signal }) =>
          port.call(call, want, args, { ...options, signal }),
        );
      }
      case "kernel.cancel":
        return calls.cancel(read(cancelSchema).token);
      case "kernel.contracts":
        return port.contracts();
      default:
        throw unknownMethod(method);
    }
  }

  return { handle, hangUp: () => calls.cancelAll() };
}
