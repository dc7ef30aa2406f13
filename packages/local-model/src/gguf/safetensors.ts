import type { FileHandle } from "node:fs/promises";

export interface Tensor {
  name: string;
  shape: number[];
  read(): Promise<Float32Array>;
}

type Header = Record<string, { shape: number[]; data_offsets: [number, number] }>;

/** Lists the tensors of a safetensors file whose numbers are all BF16. */
export async function listTensors(file: FileHandle): Promise<Tensor[]> {
  const bytes = async (position: number, length: number) =>
    (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
  const headerLength = Number((await bytes(0, 8)).readBigUInt64LE());
  const { __metadata__, ...header }: Header = JSON.parse(String(await bytes(8, headerLength)));

  return Object.entries(header).map(
    ([
      name,
      {
        shape,
        data_offsets: [start, end],
      },
    ]) => ({
      name,
      shape,
      async read() {
        const halves = new Uint16Array((await bytes(8 + headerLength + start, end - start)).buffer);
        // BF16 is the upper half of a 32-bit float.
        const words = new Uint32Array(halves.length);
        for (let at = 0; at < words.length; at++) words[at] = (halves[at] ?? 0) << 16;
        return new Float32Array(words.buffer);
      },
    }),
  );
}
