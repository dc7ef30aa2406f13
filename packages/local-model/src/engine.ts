import { availableParallelism } from "node:os";
import {
  type ChatHistoryItem,
  getLlama,
  type LlamaGrammar,
  LlamaLogLevel,
  resolveChatWrapper,
} from "node-llama-cpp";
import { schemaGrammar } from "./grammar/schema-grammar.js";
import { RequestError } from "./request-error.js";
import { type Answer, writeAnswer } from "./write-answer.js";

export interface Message {
  role: "system" | "developer" | "user" | "assistant";
  content: string;
}

export interface ChatRequest {
  messages: Message[];
  schema?: unknown;
  maxTokens: number;
  temperature: number;
  seed?: number;
  signal: AbortSignal;
}

export interface Engine {
  complete(request: ChatRequest): Promise<Answer & { promptTokens: number; cachedTokens: number }>;
  close(): Promise<void>;
}

const longestContext = 16_384;

/** One context serves one request at a time, and keeps the prefix that it shares with the last. */
export async function loadEngine(modelPath: string, threads?: number): Promise<Engine> {
  const llama = await getLlama({ build: "never", logLevel: LlamaLogLevel.error });
  // The default is at least four threads, which on fewer cores spin against each other.
  llama.maxThreads = threads ?? Math.min(llama.cpuMathCores, availableParallelism());
  const model = await llama.loadModel({ modelPath });
  const context = await model.createContext({
    contextSize: { max: longestContext },
    flashAttention: true,
  });
  const sequence = context.getSequence();
  const chat = resolveChatWrapper(model);
  let queue: Promise<unknown> = Promise.resolve();

  async function grammarFor(schema: unknown): Promise<LlamaGrammar> {
    try {
      return await llama.createGrammar({ grammar: schemaGrammar(schema) });
    } catch (error) {
      throw new RequestError("invalid_schema", `Unusable schema: ${(error as Error).message}`);
    }
  }

  async function complete({ messages, schema, maxTokens, ...sampling }: ChatRequest) {
    sampling.signal.throwIfAborted();
    const chatHistory = [...messages, { role: "assistant", content: "" } as const].map(historyItem);
    const prompt = chat.generateContextState({ chatHistory }).contextText.tokenize(model.tokenizer);
    const room = context.contextSize - prompt.length - 1;
    if (room < 1) {
      throw new RequestError(
        "context_length_exceeded",
        `The prompt has ${prompt.length} tokens; the maximum context length is ${context.contextSize}.`,
      );
    }
    const cachedTokens = sequence.compareContextTokens(prompt).firstDifferentIndex;
    const answer = await writeAnswer(sequence, prompt, {
      ...sampling,
      maxTokens: Math.min(maxTokens, room),
      grammar: schema === undefined ? undefined : await grammarFor(schema),
    });
    return { ...answer, promptTokens: prompt.length, cachedTokens };
  }

  return {
    complete(request) {
      const result = queue.then(() => complete(request));
      queue = result.catch(() => {});
      return result;
    },
    async close() {
      await queue;
      await llama.dispose();
    },
  };
}

function historyItem({ role, content }: Message): ChatHistoryItem {
  if (role === "assistant") return { type: "model", response: content ? [content] : [] };
  return { type: role === "user" ? "user" : "system", text: content };
}
