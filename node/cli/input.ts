// Turns an argument, a file or standard input into text.
import { createReadStream, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { decode } from "../../www/formats/encoding.ts";
import { Refusal } from "./command.ts";

const MAX_MEGABYTES = 32;

/** Standard input is kept, since it is looked at once to tell its game, and again to work on it. */
let piped: Promise<Buffer> | undefined;

export function isFile(name: string): boolean {
  try {
    return !statSync(name).isDirectory();
  } catch {
    return false;
  }
}

/** The size is counted as the bytes come, since a pipe or a device does not know its own. */
async function bytesOf(stream: Readable, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_MEGABYTES << 20)
      throw new Refusal(`${name} is too large: the limit is ${MAX_MEGABYTES} MB.`);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04")
    throw new Refusal(`${name} is a workbook or an archive. Save it as CSV.`);
  return bytes;
}

/** The text of a file or of standard input, or else the argument itself. */
export async function textOf(argument = "-", decodeFile = decode): Promise<string> {
  if (argument === "-") {
    if (process.stdin.isTTY) throw new Refusal("Give an input, or pipe one in. See --help.");
    piped ??= bytesOf(process.stdin, "The standard input");
    return decodeFile(await piped);
  }
  if (!isFile(argument)) {
    // It looks like the name of a file, and not like a board, a position, a map or SGF.
    if (/^[^(\n]*[^\s(.]\.[a-z][a-z\d]{1,7}$/i.test(argument) && !/^[.#/\dSG]+$|->|--/.test(argument))
      throw new Refusal(`There is no file ${argument}.`);
    return argument;
  }
  return decodeFile(await bytesOf(createReadStream(argument), argument));
}

/** The text of a file that a flag names. Its name is never taken for its text. */
export function fileText(name: string): Promise<string> {
  if (name !== "-" && !isFile(name)) throw new Refusal(`There is no file ${name}.`);
  return textOf(name);
}

/** A trace is a file, or else has several states or tiles, with spaces or signs between them. */
export const traceText = (argument: string) =>
  /[\s,;>→]|^[\d/]+$|^[A-Z]+$/.test(argument) ? textOf(argument) : fileText(argument);
