/** The words of an attribute that is a list. */
export function wordsOf(list: string | null): string[] {
  return list?.match(/[^\s,]+/g) ?? [];
}

/** The list with or without a word. */
export function toggled(list: string | null, word: string, present: boolean): string {
  const others = wordsOf(list).filter((other) => other !== word);
  return (present ? [...others, word] : others).join(" ");
}

/** Throws, as the core would, unless an attribute's word is one of its choices. */
export function among(name: string, choices: readonly string[], word: string): void {
  if (choices.includes(word)) return;
  const text = String(word).slice(0, 40);
  throw Object.assign(new Error(`"${text}" is not a value of ${name}. Use ${choices.join(", ")}.`), {
    code: "malformed",
    detail: { reason: "not-a-value", name, text, choices },
  });
}
