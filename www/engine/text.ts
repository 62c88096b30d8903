/** A file's text, in the encodings that spreadsheets, shells and editors save it in. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // UTF-16 has a byte order mark, or else a zero beside each ASCII character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
