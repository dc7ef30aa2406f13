const email = /[\w.+-]{1,64}@[\w-]+(\.[\w-]+)+/g;
const mask = (_key, value) => (typeof value === "string" ? value.replace(email, "[email]") : value);

/** Masks email addresses in runs and feedback before they are stored. */
export default function redact({ kind, data }) {
  return kind.startsWith("run_") ? JSON.parse(JSON.stringify(data, mask)) : data;
}
