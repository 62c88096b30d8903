// A course's conventions: their controls, and the sentences that state them.
import { html } from "lit";
import type { Algorithm } from "../paths/model/state.ts";
import { conventionRows, conventionSentences, type Rules } from "../paths/settings.ts";
import { checkbox, field } from "../ui/controls.ts";
import type { Taquin } from "./parts.ts";

const orders = (letters: string[]): string[] =>
  letters.length === 0
    ? [""]
    : letters.flatMap((first) => orders(letters.filter((it) => it !== first)).map((rest) => first + rest));

const MOVE_ORDERS = orders([..."ULRD"]);

export const rulesOf = ({ state: { ties, duplicates, goalTest } }: Taquin): Rules => ({
  ties,
  duplicates,
  goalTest,
  isQueue: false,
  checksPath: false,
});

/** Rows of a `.fields` grid, for the conventions that one of these algorithms heeds. */
export function conventionFields(figure: Taquin, algorithms: readonly Algorithm[]) {
  const { state } = figure;
  const t = figure.t.search.conventions;
  const moveOrders = MOVE_ORDERS.map((order) => [order, t.spelt(order)] as const);
  return html`${field(t.moveOrder, moveOrders, state.moveOrder, (moveOrder) => figure.act({ moveOrder }))}
    ${conventionRows(figure, algorithms, rulesOf(figure))} ${checkbox(t.reverse, state.reverse, (reverse) => figure.act({ reverse }))}`;
}

export function conventionsText(figure: Taquin, algorithms: readonly Algorithm[]): string {
  const { t, state } = figure;
  const { rules, conventions } = t.search;
  return [
    rules.order(conventions.spelt(state.moveOrder), state.reverse),
    ...conventionSentences(figure, algorithms, rulesOf(figure), t.taquin.noun),
  ].join(" ");
}
