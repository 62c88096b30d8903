// Lets the reader take a program that they have run to another figure, on this page or on another of the same site.
// Only its text is kept, so it still runs only when they press Run there.
import { tryStorage } from "../ui/storage.ts";
import { isWanted } from "./visit.ts";

const onThisPage = new Map<string, string>();
const keyOf = (name: string) => `minorant program ${name}`;

/** `name` is that of the function which the program defines. */
export function keepProgram(name: string, source: string): void {
  onThisPage.set(name, source);
  tryStorage(() => sessionStorage.setItem(keyOf(name), source), isWanted());
}

export function keptProgram(name: string): string | undefined {
  return (
    onThisPage.get(name) ?? tryStorage(() => sessionStorage.getItem(keyOf(name)), isWanted()) ?? undefined
  );
}
