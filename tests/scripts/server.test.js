import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";

/** Starts the server in a process of its own, and returns its address. */
async function start(t, port) {
  const code = `import { serve } from "./scripts/lib/server.ts"; console.log(await serve(${port}));`;
  const server = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", code]);
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return new URL(String(line).trim());
}

test("the server moves to a free port, and serves files but not dotfiles", { timeout: 60_000 }, async (t) => {
  const first = await start(t, 0);
  const second = await start(t, first.port);
  assert.equal(second.hostname, "127.0.0.1");
  assert.notEqual(second.port, first.port);

  assert.equal((await (await fetch(`${second}package.json`)).json()).name, "minorant");
  for (const path of ["missing", ".gitignore", "%2Egitignore", "www%2F..%2F.gitignore", "%"]) {
    assert.equal((await fetch(`${second}${path}`)).status, 404, path);
  }
});
