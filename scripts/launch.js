// `node scripts/launch.js SCRIPT.ts [ARGS]` installs any missing npm packages, then runs the script.
// It is plain JavaScript because it runs before tsx is installed.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const installed = Object.entries(readJson("package-lock.json").packages).every(([path, locked]) => {
  if (path === "" || locked.optional) return true;
  const manifest = `${path}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === locked.version;
});
if (!installed) execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });

const [script = ""] = process.argv.splice(2, 1);
const { register } = await import("tsx/esm/api");
register();
await import(pathToFileURL(script).href);
