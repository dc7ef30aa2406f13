// Installs the product as users do, from tarballs and from the repository's last commit, and takes
// each install through the main job. One run in each uses the embedded model.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { buildAndPack, postgresPackage, root, run } from "./workspace.mjs";

const scratch = mkdtempSync(join(tmpdir(), "reyn-install-"));

/** Stands in for a model that copies the last example it was shown, so that examples help it. */
const copycat = createServer(async (request, response) => {
  /** @type {{ messages: { role: string }[] }} */
  const { messages } = JSON.parse(await text(request));
  const message = messages.findLast(({ role }) => role === "assistant") ?? {
    role: "assistant",
    content: '{"queue": "delivery"}',
  };
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
});
await once(copycat.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (copycat.address());

/** @param {string} name @param {string[]} specs */
async function check(name, specs) {
  const dir = join(scratch, name);
  mkdirSync(dir);
  run(dir, "npm", "install", "--prefix", dir, ...specs);
  const reyn = async (/** @type {string[]} */ ...args) => {
    const bin = join(dir, "node_modules/.bin/reyn");
    return JSON.parse((await promisify(execFile)(bin, [...args, "--json"], { cwd: dir })).stdout);
  };
  const skill = () => readFileSync(join(dir, "reyn/project/triage.json"), "utf8");

  await reyn("init");
  const draft = skill();
  const first = await reyn("run", "triage", "My parcel is a week late");
  assert.equal(typeof first.output.queue, "string");

  const model = `{ model: copycat, base_url: "http://127.0.0.1:${port}/v1" }`;
  writeFileSync(join(dir, "reyn.yaml"), `models: { small: ${model} }\n`);
  const { status, proposal_id } = await reyn("improve", "triage");
  assert.equal(status, "pending");
  await reyn("proposals", "approve", proposal_id);
  const second = await reyn("run", "triage", "I forgot my password again");
  assert.deepEqual(second.output, { queue: "account" });
  assert.notEqual(second.skill_version_hash, first.skill_version_hash);

  await reyn("skill", "rollback", "triage");
  assert.equal(skill(), draft);
  console.log(`Installed from ${name}: init, run, improve and rollback work.`);
  return { dir, reyn };
}

/**
 * One package in a folder of its own: its README's first example runs, and type-checks strictly.
 * @param {string} name @param {string} tarball @param {Record<string, string>} files
 * @param {string} [prelude] Defines what the example leaves to its reader.
 */
function checkAlone(name, tarball, files, prelude = "") {
  const dir = join(scratch, name);
  const readme = readFileSync(join(root, "packages", name, "README.md"), "utf8");
  const example = prelude + /```js\n(.*?)```/s.exec(readme)?.[1];
  for (const [path, content] of Object.entries({ ...files, "example.mjs": example })) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  run(dir, "npm", "install", "--prefix", dir, "--ignore-scripts", tarball, "@types/node@20");
  // The first install has compiled SQLite already, which takes a minute.
  const sqlite = "node_modules/better-sqlite3/build";
  cpSync(join(scratch, "tarballs", sqlite), join(dir, sqlite), { recursive: true });

  const strictly = ["--strict", "--noEmit", "--allowJs", "--checkJs", "--module", "nodenext"];
  run(dir, join(root, "node_modules/.bin/tsc"), ...strictly, "example.mjs");
  run(dir, process.execPath, "example.mjs");
  console.log(`${name} works alone.`);
}

/**
 * An install has nothing of PostgreSQL's until it asks for it, and then one setting moves it there.
 * @param {Awaited<ReturnType<typeof check>>} install
 */
async function checkPostgres({ dir, reyn }) {
  const modules = join(dir, "node_modules");
  assert.ok(!existsSync(join(modules, "pg")));
  const config = readFileSync(join(dir, "reyn.yaml"), "utf8");
  const useStore = (/** @type {string} */ url) =>
    writeFileSync(join(dir, "reyn.yaml"), `${config}store: ${url}\n`);
  useStore("postgres://127.0.0.1/none");
  await assert.rejects(reyn("skill", "list"), { stdout: /needs the package @efi\/postgres/ });

  const packed = join(scratch, "postgres");
  buildAndPack(packed, postgresPackage);
  run(
    dir,
    "npm",
    "install",
    "--prefix",
    dir,
    ...readdirSync(packed).map((name) => join(packed, name)),
  );
  const { startPostgres } = await import(join(modules, "@efi/postgres/dist/testing.js"));
  const server = await startPostgres();
  try {
    useStore(await server.createDatabase());
    const { run_id } = await reyn("run", "triage", "My parcel is a week late");
    assert.equal((await reyn("events", "--kind", "run_skill_completed")).data.run_id, run_id);
  } finally {
    writeFileSync(join(dir, "reyn.yaml"), config);
    await server.remove();
  }
  console.log("With @efi/postgres added, the log is in PostgreSQL.");
}

const colours = Array.from({ length: 90 }, (_, at) => ({
  input: createHash("sha256").update(String(at)).digest("hex"),
  expected: "red",
}));
const improverFiles = {
  "triage/SKILL.md": "Name the colour.\n",
  "triage/eval.jsonl": colours.map((row) => JSON.stringify(row)).join("\n"),
};
const improverPrelude = `
const myModel = async (/** @type {string} */ source, /** @type {unknown} */ _) =>
  source.includes("red") ? "red" : "blue";
const askSomeone = (/** @type {unknown[]} */ ..._) => true;
`;

try {
  const packed = join(scratch, "packed");
  buildAndPack(packed);
  const tarballs = readdirSync(packed).map((name) => join(packed, name));
  const { dir, reyn } = await check("tarballs", tarballs);
  await checkPostgres({ dir, reyn });

  rmSync(join(dir, "node_modules/@efi/local-model"), { recursive: true });
  await reyn("run", "triage", "An endpoint needs no embedded model");
  rmSync(join(dir, "reyn.yaml"));
  await assert.rejects(reyn("run", "triage", "Hello"), { stdout: /no_model.*base_url/ });

  const tarballOf = (/** @type {string} */ name) =>
    tarballs.find((file) => file.includes(name)) ?? "";
  checkAlone("kernel", tarballOf("efi-kernel"), {});
  checkAlone("skill-improver", tarballOf("reyn-skill-improver"), improverFiles, improverPrelude);
  assert.ok(existsSync(join(scratch, "skill-improver/.reyn/skill-versions/triage/v2.md")));

  await check("git", [`git+${pathToFileURL(root)}`]);
} finally {
  copycat.close();
  rmSync(scratch, { recursive: true });
}
