import { KernelError } from "@efi/kernel/store";

/** A database's URL as it may be shown: without its password and options. */
export function labelOf(url: string): string {
  // libpq lets the host be left out after a user, which the URL standard does not.
  const parsed = URL.parse(url.replace("@/", "@localhost/"));
  // A `/`, `?` or `#` in a password ends the authority early, and the rest would be shown. So
  // would options that follow anything but a `?`.
  if (
    !parsed ||
    /[@=]/.test(parsed.host + parsed.pathname) ||
    /^[^=]*@/.test(parsed.search) ||
    parsed.hash
  ) {
    const message =
      "The store's URL is not of the form postgres://user:password@host:5432/database. " +
      "Percent-encode any of / ? # @ in the password, or give it in PGPASSWORD.";
    throw new KernelError("invalid_options", message);
  }
  const { username, host, pathname } = parsed;
  return `postgres://${username && `${username}@`}${host}${pathname}`;
}
