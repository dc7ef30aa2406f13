import type { Message } from "./request-body.js";

/** No server's context is smaller, so a lower count has another cause. */
const SMALLEST_CONTEXT = 1024;
/** Tokenizers spend at least one token on each of these: a word, or three CJK characters. */
const PIECE = /[\u3040-\u30ff\u4e00-\u9fff]{1,3}|[A-Za-z]+|\d{1,3}/g;

/**
 * Whether the server read fewer tokens than the prompt can possibly have. Ollama, and OpenRouter
 * with compression on, cut a prompt that does not fit and answer as if nothing had happened.
 */
export function droppedPrompt(messages: Message[], tokensRead: number): boolean {
  if (tokensRead < SMALLEST_CONTEXT) return false;
  const fewest = messages.reduce(
    (sum, { content }) => sum + (content.match(PIECE)?.length ?? 0),
    0,
  );
  return tokensRead < fewest * 0.9;
}
