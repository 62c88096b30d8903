// The JavaScript half of the build, which bundles the scripts of pkg/.

import { basename } from "node:path";
import * as zstd from "@bokuweb/zstd-wasm";
import { type BuildOptions, build, type Plugin } from "esbuild";

const BANNER = { js: "/*! Minorant | MIT OR Apache-2.0 | Other licences: THIRD-PARTY.txt in the package */" };

/** Bundles the scripts of pkg/, and lists the source files that went into them. */
export async function bundleScripts(wasm: Buffer, { minify }: { minify: boolean }) {
  const worker = await bundle("www/worker.ts", { format: "iife", minify });
  await zstd.init();
  // Zstandard packs the core a sixth smaller than the gzip of a server would. Its highest level takes a second.
  const packed = Buffer.from(zstd.compress(wasm, minify ? 22 : 1));
  const plugins = [inline({ wasm: packed.toString("base64"), worker: worker.code })];
  const browserCheck = await bundle("www/outdated.ts", {
    format: "iife",
    minify,
    globalName: "browser",
    target: "es2017",
  });
  // An older browser must be able to parse all of it, or it would not even run the check that says it is too old.
  const classic = await bundle("www/main.ts", {
    format: "iife",
    minify,
    plugins,
    supported: { "class-static-blocks": false },
  });
  classic.code = `${BANNER.js}\n(()=>{${browserCheck.code}if(!browser.isCurrent)return;\n${classic.code}})();\n`;
  const module = await bundle("node/api/index.ts", { format: "esm", plugins, banner: BANNER });
  const widget = await bundle("www/widget.ts", { format: "esm", minify });
  const embed = await bundle("www/share/embed.ts", { format: "iife", minify, banner: BANNER });
  const editor = await bundle("www/code-editor.ts", { format: "iife", minify, banner: BANNER });
  const marker = await bundle("www/homework/worker.ts", { format: "iife", minify, plugins });
  const homework = await bundle("www/homework/main.ts", {
    format: "iife",
    minify,
    banner: BANNER,
    plugins: [inline({ "homework-worker": marker.code })],
  });
  const drawing = await bundle("www/drawing.ts", {
    format: "esm",
    platform: "node",
    minify,
    plugins,
    banner: BANNER,
  });
  const inNode: BuildOptions = { format: "esm", platform: "node", plugins: [IMPORT_FROM_PKG] };
  const cli = await bundle("node/cli/main.ts", {
    ...inNode,
    banner: { js: `#!/usr/bin/env node\n${BANNER.js}` },
  });
  const judge = await bundle("node/cli/judge-process.ts", { ...inNode, banner: BANNER });
  return {
    files: {
      "minorant.js": classic.code,
      "minorant-worker.js": worker.code,
      "embed.js": embed.code,
      "editor.js": editor.code,
      "homework.js": homework.code,
      "index.js": module.code,
      "cli.js": cli.code,
      "judge.js": judge.code,
      "drawing.js": drawing.code,
      "widget.js": classic.code + widget.code,
    },
    sources: [worker, classic, module, cli, drawing, editor].flatMap(({ sources }) => sources),
  };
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
  return {
    code: toAscii(outputFiles.map(({ text }) => text).join("")),
    sources: Object.keys(metafile.inputs),
  };
}

/** Escapes all but ASCII, since a page may declare any encoding. esbuild does so in strings, but not in tagged templates. */
const toAscii = (code: string) =>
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
