export const SEED = 0x811c9dc5;

/** One step of FNV-1a. */
export function mix(hash: number, unit: number): number {
  return Math.imul(hash ^ unit, 0x01000193);
}

export function hashOf(text: string, length = text.length): number {
  let hash = SEED;
  for (let i = 0; i < length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

/** FNV's low bits are its weakest, and a table uses only those. */
export function spread(hash: number): number {
  return hash ^ (hash >>> 15);
}
