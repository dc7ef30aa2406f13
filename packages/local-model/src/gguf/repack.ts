import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { GGMLQuantizationType } from "@huggingface/gguf";
import type { OnProgress } from "../model-source.js";
import { ggufMetadata, type ModelFiles } from "./metadata.js";
import { q8Bytes, quantiseQ8 } from "./q8.js";
import { listTensors, type Tensor } from "./safetensors.js";

const alignment = 32;

const ggufNames = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  "model.layers": "blk",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};

/** Rewrites the Llama-family model in `dir` as one GGUF file: matrices in Q8_0, vectors in F32. */
export async function repack(dir: string, target: string, onProgress?: OnProgress): Promise<void> {
  const json = async (name: string) => JSON.parse(await readFile(join(dir, name), "utf8"));
  const files: ModelFiles = {
    config: await json("config.json"),
    tokenizer: await json("tokenizer.json"),
    tokenizerConfig: await json("tokenizer_config.json"),
  };
  const headSize = files.config.hidden_size / files.config.num_attention_heads;
  const input = await open(join(dir, "model.safetensors"));
  const output = await open(target, "w");
  const writePadded = (bytes: Uint8Array) =>
    output.writeFile(Buffer.concat([bytes], pad(bytes.length)));
  try {
    const tensors = await listTensors(input);
    await writePadded(
      Buffer.concat([ggufMetadata(files, tensors.length), ...tensorTable(tensors)]),
    );
    for (const [at, tensor] of tensors.entries()) {
      await writePadded(await encode(tensor, headSize));
      onProgress?.({ phase: "tensors repacked", done: at + 1, total: tensors.length });
    }
    await output.sync();
  } finally {
    await Promise.all([input.close(), output.close()]);
  }
}

function tensorTable(tensors: Tensor[]): Uint8Array[] {
  const u32 = (value: number) => new Uint8Array(Uint32Array.of(value).buffer);
  const u64 = (value: number) => new Uint8Array(BigUint64Array.of(BigInt(value)).buffer);
  let end = 0;
  return tensors.flatMap(({ name, shape }) => {
    const renamed = Object.entries(ggufNames).reduce(
      (text, [from, to]) => text.replace(from, to),
      name,
    );
    const count = shape.reduce((product, size) => product * size);
    const isMatrix = shape.length > 1;
    const offset = end;
    end += pad(isMatrix ? q8Bytes(count) : count * Float32Array.BYTES_PER_ELEMENT);
    return [
      u64(renamed.length),
      Buffer.from(renamed),
      u32(shape.length),
      ...shape.toReversed().map(u64),
      u32(isMatrix ? GGMLQuantizationType.Q8_0 : GGMLQuantizationType.F32),
      u64(offset),
    ];
  });
}

async function encode({ name, shape, read }: Tensor, headSize: number): Promise<Uint8Array> {
  const values = await read();
  const [, columns] = shape;
  if (columns === undefined) return new Uint8Array(values.buffer);
  return quantiseQ8(/[qk]_proj/.test(name) ? interleave(values, columns, headSize) : values);
}

/** llama.cpp rotates neighbouring rows of a head, where the original pairs its two halves. */
function interleave(values: Float32Array, columns: number, headSize: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < values.length / columns; row++) {
    const inHead = row % headSize;
    const from = row - inHead + (inHead >> 1) + (inHead % 2) * (headSize / 2);
    result.set(values.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return result;
}

function pad(length: number): number {
  return Math.ceil(length / alignment) * alignment;
}
