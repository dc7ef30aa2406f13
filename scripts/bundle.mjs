// `npm install <git URL>` installs only the root package, and knows nothing of pnpm's workspace.
// So when npm prepares the root, this installs the packed packages into bundle/, which it ships.
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildAndPack, cliPackages, pnpm, root, run } from "./workspace.mjs";

const bundle = join(root, "bundle");
const done = join(bundle, "README.md");

// npm prepares a git dependency twice: when it installs the clone, and when it packs it.
if (process.env.npm_config_user_agent?.startsWith("npm/") && !existsSync(done)) {
  pnpm(...cliPackages, "install", "--frozen-lockfile", "--ignore-scripts");
  buildAndPack(bundle);
  const tarballs = readdirSync(bundle)
    .filter((name) => name.endsWith(".tgz"))
    .map((name) => join(bundle, name));
  run(bundle, "npm", "install", "--global=false", "--prefix", bundle, ...tarballs);

  // npm would go on to compress and unpack 670 MB of llama.cpp's GPU builds.
  const builds = join(bundle, "node_modules", "@node-llama-cpp");
  for (const name of readdirSync(builds).filter((name) => /cuda|vulkan/.test(name))) {
    rmSync(join(builds, name), { recursive: true });
  }
  writeFileSync(done, "The workspace's packages, installed by scripts/bundle.mjs.\n");
}
