import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const config = {
  hidden_size: 64,
  intermediate_size: 64,
  max_position_embeddings: 1024,
  num_hidden_layers: 1,
  num_attention_heads: 2,
  num_key_value_heads: 1,
  rms_norm_eps: 1e-5,
  rope_theta: 10000,
  bos_token_id: 1,
  eos_token_id: 2,
};

const chatTemplate =
  "{% for m in messages %}{{'<|im_start|>' + m['role'] + '\n' + m['content'] + '<|im_end|>\n'}}{% endfor %}" +
  "{% if add_generation_prompt %}{{'<|im_start|>assistant\n'}}{% endif %}";

/** GPT-2's alphabet gives the bytes that do not print the code points from 256 up. */
function byteTokens() {
  let next = 256;
  const prints = (byte) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  return Array.from({ length: 256 }, (_, byte) =>
    String.fromCodePoint(prints(byte) ? byte : next++),
  );
}

function safetensors(vocabularySize) {
  const layer = "model.layers.0";
  const shapes = {
    "model.embed_tokens": [vocabularySize, 64],
    "model.norm": [64],
    [`${layer}.input_layernorm`]: [64],
    [`${layer}.post_attention_layernorm`]: [64],
    [`${layer}.self_attn.q_proj`]: [64, 64],
    [`${layer}.self_attn.k_proj`]: [32, 64],
    [`${layer}.self_attn.v_proj`]: [32, 64],
    [`${layer}.self_attn.o_proj`]: [64, 64],
    [`${layer}.mlp.gate_proj`]: [64, 64],
    [`${layer}.mlp.up_proj`]: [64, 64],
    [`${layer}.mlp.down_proj`]: [64, 64],
  };
  const header = {};
  let end = 0;
  for (const [name, shape] of Object.entries(shapes)) {
    const start = end;
    end += 2 * shape.reduce((product, size) => product * size);
    header[`${name}.weight`] = { dtype: "BF16", shape, data_offsets: [start, end] };
  }
  const floats = Float32Array.from({ length: end / 2 }, (_, at) => Math.sin(at * at) / 4);
  const weights = Uint16Array.from(new Uint32Array(floats.buffer), (bits) => bits >>> 16);
  const text = Buffer.from(JSON.stringify(header));
  const length = BigUint64Array.of(BigInt(text.length));
  return Buffer.concat([Buffer.from(length.buffer), text, Buffer.from(weights.buffer)]);
}

/** A model whose weights are noise, so that only the grammar can make its answers valid. */
export function writeTinyModel(dir) {
  // Noise would use these lead bytes for overlong UTF-8, which llama.cpp's grammars let through.
  const bytes = byteTokens().filter((_, byte) => ![0xc0, 0xc1, 0xe0, 0xf0].includes(byte));
  const tokens = ["<|endoftext|>", "<|im_start|>", "<|im_end|>", ...bytes, "Ġt"];
  const vocab = Object.fromEntries(tokens.map((token, id) => [token, id]));
  const files = {
    "config.json": JSON.stringify(config),
    "tokenizer.json": JSON.stringify({
      added_tokens: [{ id: 0 }, { id: 1 }, { id: 2 }],
      model: { vocab, merges: ["Ġ t"] },
    }),
    "tokenizer_config.json": JSON.stringify({ chat_template: chatTemplate }),
    "model.safetensors": safetensors(tokens.length),
  };
  mkdirSync(dir, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
  return files;
}
