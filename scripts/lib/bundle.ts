// The JavaScript half of the build: it bundles the scripts, and declares the API's types.

import { readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { deflateSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { run } from "./shell.ts";

const BANNER = { js: "/*! Minorant | MIT OR Apache-2.0 | Other licences: THIRD-PARTY.txt in the package */" };

/** Bundles the scripts of pkg/, and lists the source files that went into them. */
export async function bundleScripts(wasm: Buffer, { minify }: { minify: boolean }) {
  const worker = await bundle("www/worker.ts", { format: "iife", minify });
  const plugins = [inline({ wasm: deflateSync(wasm).toString("base64"), worker: worker.code })];
  const guard = await bundle("www/outdated.ts", {
    format: "iife",
    minify,
    globalName: "browser",
    target: "es2017",
  });
  // An older browser must be able to parse all of it, or it would not even run the guard.
  const classic = await bundle("www/main.ts", {
    format: "iife",
    minify,
    plugins,
    supported: { "class-static-blocks": false },
  });
  classic.code = `${BANNER.js}\n(()=>{${guard.code}if(!browser.isCurrent)return;\n${classic.code}})();\n`;
  const module = await bundle("node/api/index.ts", { format: "esm", plugins, banner: BANNER });
  const widget = await bundle("www/widget.ts", { format: "esm", minify });
  const embed = await bundle("www/share/embed.ts", { format: "iife", minify, banner: BANNER });
  const drawing = await bundle("www/drawing.ts", {
    format: "esm",
    platform: "node",
    minify,
    plugins,
    banner: BANNER,
  });
  const cli = await bundle("node/cli/main.ts", {
    format: "esm",
    platform: "node",
    banner: { js: `#!/usr/bin/env node\n${BANNER.js}` },
    plugins: [IMPORT_FROM_PKG],
  });
  return {
    files: {
      "minorant.js": classic.code,
      "minorant-worker.js": worker.code,
      "embed.js": embed.code,
      "index.js": module.code,
      "cli.js": cli.code,
      "drawing.js": drawing.code,
      "widget.js": classic.code + widget.code,
    },
    sources: [worker, classic, module, cli, drawing].flatMap(({ sources }) => sources),
  };
}

/** The declarations that node/api/index.ts needs, by file name. They must import nothing from outside that directory. */
export function declareTypes(): Record<string, string> {
  rmSync("build/types", { recursive: true, force: true });
  run("tsc", ["--project", "node/api/tsconfig.json"]);
  const directory = "build/types/node/api";
  const read = (name: string) => readFileSync(`${directory}/${name}`, "utf8").replaceAll('.ts";', '.js";');
  const names = new Set(["index.d.ts"]);
  for (const name of names)
    for (const [, other] of read(name).matchAll(/from "\.\/(.+)\.js"/g)) names.add(`${other}.d.ts`);
  return Object.fromEntries([...names].map((name) => [name, read(name)]));
}

async function bundle(entry: string, options: BuildOptions) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    target: "es2022",
    legalComments: "eof",
    ...options,
    metafile: true,
    write: false,
  });
  return { code: ascii(outputFiles.map(({ text }) => text).join("")), sources: Object.keys(metafile.inputs) };
}

/** A page may declare no encoding. esbuild escapes strings, but leaves tagged templates as they are. */
const ascii = (code: string) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Makes the command import pkg/index.js and pkg/drawing.js, rather than hold a third copy of the core. */
const IMPORT_FROM_PKG: Plugin = {
  name: "import-from-pkg",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/(api\/index|www\/drawing)\.ts$/ }, ({ path }) => ({
      path: `./${basename(path, ".ts")}.js`,
      external: true,
    })),
};

/** Supplies each text as the default export of the module `inline:NAME`. */
function inline(texts: Record<string, string>): Plugin {
  return {
    name: "inline",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^inline:/ }, ({ path }) => ({
        path: path.replace("inline:", ""),
        namespace: "inline",
      }));
      onLoad({ filter: /./, namespace: "inline" }, ({ path }) => ({
        contents: `export default ${JSON.stringify(texts[path])}`,
      }));
    },
  };
}
