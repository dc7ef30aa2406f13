import {
  type LlamaContextSequence,
  type LlamaGrammar,
  LlamaGrammarEvaluationState,
  type Token,
  TokenBias,
} from "node-llama-cpp";
import { closeAtRepeatedKey } from "./grammar/repeated-key.js";

export interface Answer {
  text: string;
  tokens: number;
  finishReason: "stop" | "length";
}

interface Options {
  grammar?: LlamaGrammar;
  maxTokens: number;
  temperature: number;
  seed?: number;
  signal: AbortSignal;
}

const overwhelmingLogit = 10_000;

/** Samples the answer to `prompt`, which is made to begin with `opening`. */
export async function writeAnswer(
  sequence: LlamaContextSequence,
  prompt: Token[],
  options: Options,
  opening = "",
): Promise<Answer> {
  const { grammar, maxTokens, temperature, seed, signal } = options;
  const { model } = sequence;
  const forced = model.tokenize(opening, false, "trimLeadingSpace");
  const tokens: Token[] = [];

  // The prompt's last token is always read again, as that gives the first token's logits.
  await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
  const stream = sequence.evaluate(prompt.slice(sequence.nextTokenIndex), {
    temperature,
    seed,
    grammarEvaluationState: grammar && new LlamaGrammarEvaluationState({ model, grammar }),
    tokenBias() {
      const bias = new TokenBias(model.tokenizer);
      const next = forced[tokens.length];
      return next === undefined ? bias : bias.set(next, { logit: overwhelmingLogit });
    },
  });

  let closed: string | undefined;
  for await (const token of stream) {
    signal.throwIfAborted();
    tokens.push(token);
    if (tokens.length >= maxTokens) break;
    if (grammar && model.detokenize([token]).includes(":")) {
      closed = closeAtRepeatedKey(model.detokenize(tokens));
      if (closed) break;
    }
  }
  // Each new start has a longer opening than the last, so this ends.
  if (closed && closed.length > opening.length)
    return writeAnswer(sequence, prompt, options, closed);
  const finishReason = closed || tokens.length >= maxTokens ? "length" : "stop";
  return { text: model.detokenize(tokens), tokens: tokens.length, finishReason };
}
