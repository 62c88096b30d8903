// The Taquin's lab. It audits the reader's heuristic, which means looking for a board on which it
// overestimates.
import { type Audit, taquinTiles } from "#core";
import { type Answer, type Asker, resultOf } from "../../model/answers.ts";
import { toggled } from "../../model/fields.ts";
import { demonstrate, LAB } from "../../model/lab.ts";
import { type Change, isOpen } from "../../model/state.ts";
import { sizeOf } from "../grid.ts";
import { goalOn3x3, type TaquinState } from "./game.ts";
import { OWN } from "./heuristic.ts";

export interface AuditRun {
  size: string;
  goal: string;
  answer: Answer<Audit | null>;
}

/** Submits a file of values of h, to be audited in place of a program. */
export function submit({ presses }: TaquinState, name: string, text: string): Change<TaquinState> {
  return {
    presses: presses + 1,
    file: { name, bytes: new TextEncoder().encode(text).buffer, press: presses + 1 },
  };
}

/** The audit on the 3x3. Once a program has finished that one, it is also audited on the figure's own size. */
export function auditsOf(state: TaquinState, asker: Asker): AuditRun[] {
  const { ran: program, file } = state;
  const small = { size: "3x3", goal: goalOn3x3(state) };
  const query = { purpose: LAB, showsOwnError: true };
  if (file) {
    const answer = asker.ask({
      ...query,
      kind: "TaquinFileAudit",
      args: [file.bytes, small.goal],
      press: file.press,
    });
    return [{ ...small, answer }];
  }
  if (!program) return [];
  const audit = (options: typeof small) => ({
    ...options,
    answer: asker.ask({ ...query, kind: "TaquinAudit", args: [options], program }),
  });
  const first = audit(small);
  const size = sizeOf(taquinTiles(state.start));
  return resultOf(first.answer) && size !== small.size ? [first, audit({ size, goal: state.goal })] : [first];
}

/** The first audit that found an overestimate. */
export const firstOverestimate = (audits: AuditRun[]) =>
  audits.find(({ answer }) => resultOf(answer)?.counterexample);

/**
 * After its audit, a program becomes the figure's heuristic. If it overestimates, the shorter solution is
 * played.
 */
export function followAudit(state: TaquinState, asker: Asker): Change<TaquinState> | undefined {
  const audits = isOpen(state, LAB) ? auditsOf(state, asker) : [];
  if (!state.file && !state.own && audits[0] && resultOf(audits[0].answer)) {
    const compare = state.compare.includes(OWN) ? state.compare : toggled(state.compare, OWN, true);
    return { own: state.ran, heuristic: OWN, compare };
  }
  return demonstrate(state, firstOverestimate(audits)?.answer.report?.solution.length ?? 0);
}
