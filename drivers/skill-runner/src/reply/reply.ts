import { RunnerError } from "../runner-error.js";

/** An assistant message, in one shape for every server. */
export interface Reply {
  content: string;
  /** Thinking that the server sent apart from the content. */
  reasoning: string;
  finishReason: string | null;
  refusal: string | null;
}

export function badAnswer(code: string, message: string, output?: unknown): RunnerError {
  return new RunnerError(code, message, {
    fault: "answer",
    ...(output !== undefined && { output }),
  });
}

export function cutOff(): RunnerError {
  const advice = "Ask for a shorter answer, raise max_tokens, or turn thinking off.";
  return badAnswer("truncated", `The reply was cut off before the answer was complete. ${advice}`);
}

/** LM Studio answers an overlong prompt with an empty reply. */
export const EMPTY = "The reply is empty. Check that the prompt fits the model's context.";

export function throwIfRefused({ refusal, finishReason }: Reply): void {
  if (refusal) throw badAnswer("refusal", `The model refused: ${JSON.stringify(refusal)}`);
  if (finishReason === "content_filter") {
    throw badAnswer("refusal", "The endpoint's content filter withheld the answer.");
  }
}
