function malformed(message: string, detail: { reason: string; [fact: string]: unknown }): Error {
  return Object.assign(new Error(message), { code: "malformed", detail });
}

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
  const message = `"${text}" is not a value of ${name}. Use ${choices.join(", ")}.`;
  throw malformed(message, { reason: "not-a-value", name, text, choices });
}

/** Throws unless a numeric property is absent or a whole number, 0 or more. */
export function checkCount(element: Element, name: string, value: unknown): void {
  const count = Number(value ?? 0);
  if (Number.isSafeInteger(count) && count >= 0) return;
  // An attribute that is no number reaches its property as NaN.
  const got = String(Number.isNaN(value) ? (element.getAttribute(name) ?? value) : value).slice(0, 40);
  const message = `${name} must be a whole number, 0 or more, not ${got}.`;
  throw malformed(message, { reason: "not-a-count", name, got });
}

/** The error of a `step` that lies beyond the last one, if it does. */
export function overshoot(step: number, last: number): Error | undefined {
  const message = `There is no step ${step}. This is the last, step ${last}.`;
  return step > last ? malformed(message, { reason: "no-such-step", step, last }) : undefined;
}
