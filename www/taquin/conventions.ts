// A course's conventions: their controls, and the sentences that state them.
import { html, nothing } from "lit";
import { checkbox, field } from "../ui/controls.ts";
import type { TaquinState } from "./model/game.ts";
import type { Taquin } from "./parts.ts";

type Algorithm = TaquinState["algorithm"];

const orders = (letters: string[]): string[] =>
  letters.length === 0
    ? [""]
    : letters.flatMap((first) => orders(letters.filter((it) => it !== first)).map((rest) => first + rest));

const MOVE_ORDERS = orders([..."ULRD"]);

const hasOpenList = (algorithm: Algorithm) => algorithm !== "ida-star";
const hasTies = (algorithm: Algorithm) => hasOpenList(algorithm) && algorithm !== "depth-first";

/** Only those that one of these algorithms heeds. */
export function conventionFields(figure: Taquin, algorithms: readonly Algorithm[]) {
  const { state } = figure;
  const t = figure.t.search.conventions;
  const choice = (key: "ties" | "duplicates" | "goalTest") =>
    field(t[key].name, Object.entries(t[key].choices), state[key] as string, (value) =>
      figure.act({ [key]: value }),
    );
  const moveOrders = MOVE_ORDERS.map((order) => [order, t.spelt(order)] as const);
  return html`<details class="fold">
    <summary>${t.title}</summary>
    <div class="fields">
      ${field(t.moveOrder, moveOrders, state.moveOrder, (moveOrder) => figure.act({ moveOrder }))}
      ${algorithms.some(hasTies) ? choice("ties") : nothing}
      ${algorithms.some(hasOpenList) ? [choice("duplicates"), choice("goalTest")] : nothing}
      ${checkbox(t.reverse, state.reverse, (reverse) => figure.act({ reverse }))}
    </div>
  </details>`;
}

export function conventionsText({ t: texts, state }: Taquin, algorithms: readonly Algorithm[]): string {
  const { rules, conventions } = texts.search;
  return [
    rules.order(conventions.spelt(state.moveOrder), state.reverse),
    algorithms.includes("ida-star") && rules.deepening,
    algorithms.includes("depth-first") && rules.stack,
    algorithms.some(hasTies) && rules.ties[state.ties],
    algorithms.some(hasOpenList) && `${rules.goalTest[state.goalTest]} ${rules.duplicates[state.duplicates]}`,
  ]
    .filter(Boolean)
    .join(" ");
}
