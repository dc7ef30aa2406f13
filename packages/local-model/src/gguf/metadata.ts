import { type GGUFTypedMetadata, GGUFValueType, serializeGgufMetadata } from "@huggingface/gguf";

/** The fields that we read of a model's JSON files, which their hashes vouch for. */
export interface ModelFiles {
  config: {
    hidden_size: number;
    intermediate_size: number;
    max_position_embeddings: number;
    num_hidden_layers: number;
    num_attention_heads: number;
    num_key_value_heads: number;
    rms_norm_eps: number;
    rope_theta: number;
    bos_token_id: number;
    eos_token_id: number;
  };
  tokenizer: {
    added_tokens: { id: number }[];
    model: { vocab: Record<string, number>; merges: string[] };
  };
  tokenizerConfig: { chat_template: string };
}

const { ARRAY, BOOL, FLOAT32, INT32, STRING, UINT32, UINT64 } = GGUFValueType;
const tokenType = { normal: 1, control: 3 };

/** The start of a GGUF file, unpadded, since the tensor table follows it. */
export function ggufMetadata(files: ModelFiles, tensorCount: number): Uint8Array {
  const { config, tokenizer, tokenizerConfig } = files;
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) tokens[id] = token;
  const added = new Set(tokenizer.added_tokens.map(({ id }) => id));
  const types = tokens.map((_, id) => (added.has(id) ? tokenType.control : tokenType.normal));

  const text = (value: string) => ({ type: STRING, value });
  const whole = (value: number) => ({ type: UINT32, value });
  const metadata = {
    version: whole(3),
    tensor_count: { type: UINT64, value: BigInt(tensorCount) },
    "general.architecture": text("llama"),
    "llama.context_length": whole(config.max_position_embeddings),
    "llama.embedding_length": whole(config.hidden_size),
    "llama.feed_forward_length": whole(config.intermediate_size),
    "llama.block_count": whole(config.num_hidden_layers),
    "llama.attention.head_count": whole(config.num_attention_heads),
    "llama.attention.head_count_kv": whole(config.num_key_value_heads),
    "llama.attention.layer_norm_rms_epsilon": { type: FLOAT32, value: config.rms_norm_eps },
    "llama.rope.freq_base": { type: FLOAT32, value: config.rope_theta },
    "tokenizer.ggml.model": text("gpt2"),
    "tokenizer.ggml.pre": text("smollm"),
    "tokenizer.ggml.tokens": { type: ARRAY, subType: STRING, value: tokens },
    "tokenizer.ggml.token_type": { type: ARRAY, subType: INT32, value: types },
    "tokenizer.ggml.merges": { type: ARRAY, subType: STRING, value: tokenizer.model.merges },
    "tokenizer.ggml.bos_token_id": whole(config.bos_token_id),
    "tokenizer.ggml.eos_token_id": whole(config.eos_token_id),
    "tokenizer.ggml.add_bos_token": { type: BOOL, value: false },
    "tokenizer.chat_template": text(tokenizerConfig.chat_template),
  };
  return serializeGgufMetadata(metadata as unknown as GGUFTypedMetadata, { alignment: 1 });
}
