import { findPostgres } from "../src/testing.js";

export default function sayWhatIsSkipped() {
  if (findPostgres()) return;
  const missing = "PostgreSQL's server is not installed (on Debian: apt-get install postgresql)";
  if (process.env.REQUIRE_POSTGRES) throw new Error(missing);
  console.warn(`${missing}, so its half of these tests is skipped. The SQLite half runs.`);
}
