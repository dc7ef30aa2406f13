import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeTinyModel } from "../test/tiny-model.js";
import { downloadAsGguf } from "./download.js";

async function hub() {
  const dir = mkdtempSync(join(tmpdir(), "efi-hub-"));
  const files = writeTinyModel(join(dir, "hub"));
  const sha256 = Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [
      name,
      createHash("sha256").update(bytes).digest("hex"),
    ]),
  );
  const served = [];
  const server = createServer((request, response) => {
    const name = basename(request.url);
    if (!files[name]) return response.writeHead(404).end();
    if (request.method === "GET") served.push(name);
    const [start = 0, end = Infinity] = request.headers.range?.match(/\d+/g).map(Number) ?? [];
    const body = Buffer.from(files[name]).subarray(start, end + 1);
    response
      .writeHead(request.headers.range ? 206 : 200, { "content-length": body.length })
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(dir, { recursive: true });
  });
  const file = join(dir, "cache", "tiny.gguf");
  return { files, served, file, download: () => downloadAsGguf({ repo: "a/b", sha256, file }) };
}

test("two callers download once, and leave only the GGUF file", async () => {
  const alone = await hub();
  await alone.download();
  const { served, file, download } = await hub();
  await Promise.all([download(), download()]);
  expect(readFileSync(file).subarray(0, 4).toString()).toBe("GGUF");
  expect(served).toEqual(alone.served);
  expect(readdirSync(join(file, ".."))).toEqual(["tiny.gguf"]);
});

test("damaged weights are refused, and another try fetches only those", async () => {
  const { files, served, file, download } = await hub();
  files["model.safetensors"][5000] ^= 1;
  await expect(download()).rejects.toThrow(/model\.safetensors did not have the expected SHA-256/);
  expect(existsSync(file)).toBe(false);

  files["model.safetensors"][5000] ^= 1;
  served.length = 0;
  await download();
  expect(new Set(served)).toEqual(new Set(["model.safetensors"]));
});

test("a file that the hub lacks is named", async () => {
  const { files, download } = await hub();
  delete files["config.json"];
  await expect(download()).rejects.toThrow(/Could not download .*config\.json/);
});
