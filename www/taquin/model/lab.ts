// The audits of the reader's h.
import { type Audit, taquinTiles } from "#core";
import { type Answer, type Asker, resultOf } from "../../model/answers.ts";
import { toggled } from "../../model/fields.ts";
import { demonstrate, LAB } from "../../model/lab.ts";
import { type Change, isOpen } from "../../model/state.ts";
import { sizeOf } from "../grid.ts";
import { goalOn3x3, type TaquinState } from "./game.ts";
import { OWN } from "./heuristic.ts";

export interface Trial {
  size: string;
  goal: string;
  answer: Answer<Audit | null>;
}

/** Has the lab judge a file of values in place of a program. */
export function submit({ presses }: TaquinState, name: string, text: string): Change<TaquinState> {
  return {
    presses: presses + 1,
    file: { name, bytes: new TextEncoder().encode(text).buffer, press: presses + 1 },
  };
}

/** The audit on the 3x3 and, once a program has come through that, the one on the figure's own size. */
export function trialsOf(state: TaquinState, asker: Asker): Trial[] {
  const { ran: program, file } = state;
  const small = { size: "3x3", goal: goalOn3x3(state) };
  const query = { purpose: LAB, handled: true };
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
  const trial = (terms: typeof small) => ({
    ...terms,
    answer: asker.ask({ ...query, kind: "TaquinAudit", args: [terms], program }),
  });
  const [first, size] = [trial(small), sizeOf(taquinTiles(state.start))];
  return resultOf(first.answer) && size !== small.size ? [first, trial({ size, goal: state.goal })] : [first];
}

/** The first trial that found an overestimate. */
export const refuted = (trials: Trial[]) => trials.find(({ answer }) => resultOf(answer)?.counterexample);

/** A program that has been judged becomes the figure's h, and its counterexample plays. */
export function followAudit(state: TaquinState, asker: Asker): Change<TaquinState> | undefined {
  const trials = isOpen(state, LAB) ? trialsOf(state, asker) : [];
  if (!state.file && !state.own && trials[0] && resultOf(trials[0].answer)) {
    const compare = state.compare.includes(OWN) ? state.compare : toggled(state.compare, OWN, true);
    return { own: state.ran, heuristic: OWN, compare };
  }
  return demonstrate(state, refuted(trials)?.answer.report?.solution.length ?? 0);
}
