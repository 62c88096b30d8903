/** A file's text, in the encodings that spreadsheets, shells, editors and Go programs save it in. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const as = (encoding: string, fatal = false) => new TextDecoder(encoding, { fatal }).decode(bytes);
  // UTF-16 has a byte order mark, or else a zero beside each ASCII character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return as("utf-16le");
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return as("utf-16be");
  try {
    return as("utf-8", true);
  } catch {
    const western = as("windows-1252");
    try {
      // SGF names its own. In those of Asia, half a character can look like a bracket.
      return as(/(?<![A-Z])CA\s*\[([\w-]+)\]/.exec(western)?.[1] ?? "windows-1252");
    } catch {
      return western;
    }
  }
}
