import { z } from "zod";

const amount = z.number().min(0).optional().catch(undefined);

export const reportedUsage = z.object({
  calls: amount,
  input_tokens: amount,
  output_tokens: amount,
  cost: amount,
});

const failure = z.object({
  code: z.string().optional().catch(undefined),
  message: z.string().catch("The run failed."),
  data: z
    .object({
      fault: z.string().optional(),
      usage: reportedUsage.optional(),
      output: z.unknown().optional(),
    })
    .catch({}),
});

/** What a run's error says of itself. Anything may be thrown. */
export function readFailure(error: unknown): z.infer<typeof failure> {
  return failure.safeParse(error).data ?? { message: String(error), data: {} };
}
