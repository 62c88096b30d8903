import type { Change, State } from "../model/state.ts";
import { select } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";

/** The workbench's list of examples, given their titles by name. It stands among buttons, so it always shows its own name. */
export function exampleList<S extends State, Name extends string>(
  figure: Figure<S>,
  titles: Record<Name, string>,
  show: (name: Name) => Change<S>,
) {
  const label = figure.t.common.examples;
  const choices = [["", label], ...Object.entries(titles)] as [Name | "", string][];
  return select(label, choices, "", (name) => name && figure.act(show(name)));
}
