/** What a program needs to find its tools and files. None of these holds a secret. */
const BASICS = ["PATH", "HOME", "TMPDIR", "LANG", "LC_ALL", "TZ"];
const WINDOWS_BASICS = ["PATHEXT", "SYSTEMROOT", "COMSPEC", "TEMP", "USERPROFILE", "APPDATA"];

/** Python would otherwise use the locale's encoding on a pipe, and hold its output back. */
const PYTHON = { PYTHONUTF8: "1", PYTHONIOENCODING: "utf-8", PYTHONUNBUFFERED: "1" };

const SECRET_NAME = /KEY|TOKEN|SECRET|PASSW|CREDENTIAL/i;
const URL_PASSWORD = /^[\w+.-]+:\/\/[^:/]*:(.+)@/;
const SHORTEST_SECRET = 8;

export function environmentFor(names: string[]): NodeJS.ProcessEnv {
  const basics = process.platform === "win32" ? [...BASICS, ...WINDOWS_BASICS] : BASICS;
  const passed = [...basics, ...names].map((name) => [name, process.env[name]]);
  return { ...Object.fromEntries(passed), ...PYTHON };
}

/** Replaces the secrets among a driver's variables wherever they occur in JSON data. */
export function hideSecrets<T>(names: string[], data: T): T {
  const secrets = names.map(secretIn).filter((value) => value.length >= SHORTEST_SECRET);
  if (secrets.length === 0 || data === undefined) return data;
  const hide = (text: string) =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, "[hidden]"), text);
  const json = JSON.stringify(data, (_, value) =>
    typeof value === "string" ? hide(value) : value,
  );
  return JSON.parse(json);
}

/** Trimmed, since a key that is read from a file often keeps its line break until it is used. */
function secretIn(name: string): string {
  const value = process.env[name]?.trim() ?? "";
  return SECRET_NAME.test(name) ? value : (URL_PASSWORD.exec(value)?.[1] ?? "");
}
