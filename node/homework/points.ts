// The points that each verdict is worth.
import { refusal } from "../../www/engine/errors.ts";

/** Each verdict's share of the full mark. An answer that is "unproved" has no points until the lecturer gives it some. */
const SHARES = {
  optimal: 1,
  same: 1,
  win: 1,
  longer: 0.5,
  unproved: undefined,
  unfinished: 0,
  illegal: 0,
  differs: 0,
  "no-win": 0,
  "no-answer": 0,
  absent: 0,
};

export type Scale = Record<string, number | undefined>;

const NUMBER = String.raw`-?\d+(?:[.,]\d+)?`;

/** Reads the full mark, such as `10`, or points by verdict, such as `optimal=10, longer=4`. */
export function readScale(text = "1"): Scale {
  const written = new RegExp(`^\\s*${NUMBER}\\s*$`).test(text) ? `optimal=${text}` : text.toLowerCase();
  const entry = new RegExp(`([a-z-]+)\\s*[=:]\\s*(${NUMBER})`, "g");
  const entries = Array.from(
    written.matchAll(entry),
    ([, name = "", points = ""]) => [name, Number(points.replace(",", "."))] as const,
  );
  if (/[^\s,;]/.test(written.replace(entry, "")) || entries.some(([name]) => !Object.hasOwn(SHARES, name))) {
    const verdicts = Object.keys(SHARES).join(", ");
    const message = `The points must be a number, or be written as in optimal=10,longer=4. The verdicts are ${verdicts}.`;
    throw refusal(message, { reason: "not-a-scale", verdicts });
  }
  const given: Scale = Object.fromEntries(entries);
  const full = given.optimal ?? given.same ?? given.win ?? 1;
  const usual = Object.entries(SHARES).map(([name, share]) => [name, share && share * full]);
  return { ...Object.fromEntries(usual), ...given };
}
