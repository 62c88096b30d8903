// Turns the bytes of a file into text.

// In a page this is the browser's own decoder. Node gets the library's, since its own reads Windows-1252 as Latin-1.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import isUtf8 from "isutf8";

/** Reads UTF-16, UTF-8 or Windows-1252, unless the file has named its own encoding. */
export function decode(bytes: Uint8Array, declared?: string): string {
  try {
    if (declared) return new TextDecoder(declared).decode(bytes);
  } catch {
    // No encoding has that name, so the file is read like any other.
  }
  // This is how browsers decode a page: a byte order mark overrides the encoding that is given.
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  // UTF-16 without that mark comes out as the right Latin letters, each with a zero beside it.
  return text.replaceAll("\0", "");
}
