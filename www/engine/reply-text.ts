// Replies cross from the lab's sandbox to the page as JSON text, and in no other form.
//
// The reader's code may have come in a link, and it can post whatever it likes. A posted object could pose as one of
// Lit's templates, and so put markup in the page. Lit can tell anything that was parsed from JSON from a template.

import type { Reply } from "./protocol.ts";

/** JSON has no Infinity or NaN, so such a number is written as an object with this key. */
const NUMBER = "$number";

export function replyToText(reply: Reply): string {
  return JSON.stringify(reply, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? { [NUMBER]: String(value) } : value,
  );
}

/** The reply in a message from the sandbox, if it has the shape of one. What its report says may still be nonsense. */
export function replyFromText(text: unknown): Reply | undefined {
  if (typeof text !== "string") return undefined;
  try {
    const { type, id, report, error, subject } = JSON.parse(text, (_, value) =>
      typeof value?.[NUMBER] === "string" ? Number(value[NUMBER]) : value,
    );
    if (type !== "crashed" && !Number.isInteger(id)) return undefined;
    if (type === "calling") return typeof subject === "string" ? { type, id, subject } : undefined;
    if (type === "progress" || type === "done")
      return typeof report === "object" ? { type, id, report } : undefined;
    const { message, code, detail } = error;
    const isProblem = [message, code, detail.reason].every((field) => typeof field === "string");
    return isProblem && (type === "refused" || type === "crashed")
      ? { type, id, error: { message, code, detail } }
      : undefined;
  } catch {
    // The text is not JSON, or a part of the reply is missing.
    return undefined;
  }
}
