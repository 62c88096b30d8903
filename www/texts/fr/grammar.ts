// French sets a no-break space (U+00A0) before : ; ? ! and inside « ». The texts hold the character itself.

/** A count and its noun, which French keeps singular below 2. */
export const counted = (count: number, noun: string) => `${count} ${noun}${count < 2 ? "" : "s"}`;

export const moves = (count: number) => counted(count, "coup");
