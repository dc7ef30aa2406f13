const blockLength = 32;
const blockBytes = 2 + blockLength;

export function q8Bytes(count: number): number {
  return (count / blockLength) * blockBytes;
}

/** Q8_0 stores each 32 numbers as a 16-bit float scale and 32 signed bytes. */
export function quantiseQ8(values: Float32Array): Uint8Array {
  const blocks = new DataView(new ArrayBuffer(q8Bytes(values.length)));
  for (let from = 0, to = 0; from < values.length; from += blockLength, to += blockBytes) {
    let largest = 0;
    for (let at = 0; at < blockLength; at++) {
      largest = Math.max(largest, Math.abs(values[from + at] ?? 0));
    }
    const scale = largest / 127;
    blocks.setUint16(to, float16Bits(scale), true);
    for (let at = 0; at < blockLength; at++) {
      blocks.setInt8(to + 2 + at, Math.floor((values[from + at] ?? 0) / scale + 0.5));
    }
  }
  return new Uint8Array(blocks.buffer);
}

/** For 0 to 65504. Node has `setFloat16` only from version 24. */
function float16Bits(value: number): number {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  return ((exponent + 14) << 10) + Math.round(value * 2 ** (10 - exponent));
}
