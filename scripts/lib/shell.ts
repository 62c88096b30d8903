// Runs other programs, on Windows too.

import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const WINDOWS = process.platform === "win32";

/** A command line for cmd.exe, to which Node would pass the words unquoted. */
export const commandLine = (words: string[]) =>
  words
    .map((word) =>
      /^[\w./\\:=+@-]+$/.test(word) ? word : `"${word.replaceAll('"', '""').replace(/\\+$/, "$&$&")}"`,
    )
    .join(" ");

function spawn(command: string, args: string[], options: SpawnSyncOptions) {
  // On Windows, npm installs programs as .cmd files, which only a shell can start.
  const all = { shell: WINDOWS, maxBuffer: 2 ** 28, ...options };
  return WINDOWS ? spawnSync(commandLine([command, ...args]), all) : spawnSync(command, args, all);
}

function spawnOrThrow(command: string, args: string[], options: SpawnSyncOptions) {
  const result = spawn(command, args, options);
  if (result.error) throw new Error(`Could not run ${command}: ${result.error.message}`);
  if (result.status !== 0) throw new Error(`Failed: ${command} ${args.join(" ")}`);
  return result;
}

/** Runs a program on this terminal, and throws if it fails. */
export function run(command: string, args: string[], env: Record<string, string> = {}): void {
  spawnOrThrow(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
}

/** Returns what a program prints, and throws if it fails. */
export function output(command: string, args: string[]): string {
  return String(spawnOrThrow(command, args, { stdio: ["ignore", "pipe", "inherit"] }).stdout).trim();
}

export function succeeds(command: string, args: string[]): boolean {
  return spawn(command, args, { stdio: "ignore" }).status === 0;
}

export function findProgram(name: string): string | undefined {
  const directories = process.env.PATH?.split(delimiter) ?? [];
  return directories.map((directory) => join(directory, WINDOWS ? `${name}.exe` : name)).find(existsSync);
}

/** Installs Debian packages where that needs no password, and says whether it did. */
export function aptInstall(...names: string[]): boolean {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  console.log(`Installing ${names.join(", ")} with apt-get`);
  succeeds("apt-get", ["update"]);
  return succeeds("apt-get", ["install", "--yes", "--no-install-recommends", ...names]);
}

/** Runs a script's body. A failure is shown as its message: the tool that failed has already said why. */
export async function main(body: () => void | Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
