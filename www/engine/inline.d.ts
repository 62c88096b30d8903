// Modules that scripts/lib/bundle.ts supplies, so that the product makes no network request.

declare module "inline:wasm" {
  /** The core, compressed by Zstandard, in base64. */
  const packed: string;
  export default packed;
}

declare module "inline:worker" {
  /** www/worker.ts, bundled as a classic script. */
  const source: string;
  export default source;
}

declare module "inline:homework-worker" {
  /** www/homework/worker.ts, bundled as a classic script. */
  const source: string;
  export default source;
}
