import { Writable } from "node:stream";

/**
 * Returns the only way left to write to stdout. Whatever else tries, such as a `redact` hook or
 * a dependency of an in-process driver, goes to stderr, as one stray line breaks the protocol.
 */
export function claimStdout(): Writable {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  return new Writable({ write: (chunk, _encoding, done) => write(chunk, () => done()) });
}
