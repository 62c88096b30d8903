import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pack } from "../../scripts/lib/pack.ts";
import { unpack } from "../../www/engine/lzma.ts";

const noise = (seed, outputLength) => createHash("shake128", { outputLength }).update(seed).digest();

/** Pieces of one noise, each with a byte changed: copies of every length, from near and far. */
function patchwork() {
  const [source, choices] = [noise("source", 300_000), noise("choices", 6000)];
  const pieces = Array.from({ length: 1000 }, (_, i) => {
    const start = source.length - 1 - ((choices.readUInt32LE(6 * i) >>> (i % 32)) % source.length);
    const piece = Buffer.from(source.subarray(start, start + (choices.readUInt16LE(6 * i + 4) % 400)));
    piece[piece.length >> 1] ^= i;
    return piece;
  });
  return Buffer.concat([source, ...pieces]);
}

const samples = {
  nothing: Buffer.alloc(0),
  "one byte": Buffer.of(255),
  "a long run": Buffer.alloc(100_000),
  "a patchwork": patchwork(),
  "a table": readFileSync("tests/phutball.tsv"),
};

for (const [name, bytes] of Object.entries(samples)) {
  test(`unpacking gives back ${name}`, () => {
    for (const level of [0, 9]) assert.ok(bytes.equals(unpack(pack(bytes, level))), `level ${level}`);
  });
}

test("a file that is cut short throws", () => {
  assert.throws(() => unpack(pack(samples["a table"], 9).subarray(0, 1000)), RangeError);
});
