import type { Membership, Reply } from "@efi/kernel/store";

/** The reply that stands in for a message over the limit. */
export function tooLarge(
  json: string,
  what: string,
  { frameBytes }: Membership,
): Reply | undefined {
  const bytes = Buffer.byteLength(json);
  if (bytes <= frameBytes) return undefined;
  const message = `${what} takes ${bytes} bytes, and limits.frameBytes allows ${frameBytes}.`;
  return { error: { code: "too_large", message } };
}
