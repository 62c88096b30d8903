import assert from "node:assert/strict";
import { test } from "node:test";
import { decode } from "../../www/formats/encoding.ts";

test("files open in the encodings of spreadsheets and shells", () => {
  const text = "François;Lebœuf’s";
  const marked = `\ufeff${text}`;
  const utf16 = () => Buffer.from(marked, "utf16le");
  const windows = Buffer.from("Fran\xe7ois;Leb\x9cuf\x92s", "latin1");
  for (const bytes of [Buffer.from(text), Buffer.from(marked), utf16(), utf16().swap16(), windows])
    assert.equal(decode(bytes), text);
  const unmarked = () => Buffer.from("François;1 2 3", "utf16le");
  for (const bytes of [unmarked(), unmarked().swap16()]) assert.equal(decode(bytes), "François;1 2 3");
  assert.equal(decode(windows, "no such encoding"), text);
  assert.equal(decode(Uint8Array.of(0x94, 0x5c), "Shift_JIS"), "能");
});
