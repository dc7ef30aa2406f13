/** The code `usage` exits with 2, and any other with 1. */
export class CliError extends Error {
  override readonly name = "CliError";

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
