import { rmSync } from "node:fs";
import { join } from "node:path";
import { buildAndPack, postgresPackage, root } from "./workspace.mjs";

const destination = join(root, "tarballs");
rmSync(destination, { recursive: true, force: true });
buildAndPack(destination);
buildAndPack(join(destination, "postgres"), postgresPackage);
