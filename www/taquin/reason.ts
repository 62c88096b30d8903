// The reason for h, as marks on the board and as a sum.
import { html } from "lit";
import { type Heuristic, type TaquinReason, type TaquinView, taquinReason } from "#core";
import type { Host } from "../ui/host.ts";
import type { Marks } from "./drawing.ts";

type Term = [name: string, value: string];

const TINTS = [0.2, 0, 0.09];

const total = (terms: readonly number[]) => terms.reduce((sum, term) => sum + term, 0);
const spelt = (terms: readonly number[]) =>
  `${terms.length > 1 ? `${terms.join(" + ")} = ` : ""}${total(terms)}`;
const letter = (group: number) => String.fromCharCode(65 + group);

function reasonOf({ board, goal, provisional }: TaquinView, chosen: { heuristic: Heuristic }) {
  const heuristic = provisional ? "manhattan" : chosen.heuristic;
  return { heuristic, reason: taquinReason(board.text, { goal: goal.text, heuristic }) };
}

function partitionsOf({ groups, values, partitions }: TaquinReason) {
  const length = groups.length / partitions;
  return Array.from({ length: partitions }, (_, i) => {
    const part = <T>(all: T[]) => all.slice(i * length, (i + 1) * length);
    return { groups: part(groups), values: part(values) };
  });
}

export function reasonMarks(view: TaquinView, chosen: { heuristic: Heuristic }): Marks {
  const { reason } = reasonOf(view, chosen);
  const [{ tiles }, { h }] = [view.board, view];
  const best = partitionsOf(reason).find(({ values }) => total(values) === h);
  if (best) {
    const owners = tiles.map((tile) => best.groups.findIndex((group) => group.includes(tile)));
    const note = (group: number, cell: number) =>
      letter(group) + (owners.indexOf(group) === cell ? ` = ${best.values[group]}` : "");
    return { notes: owners.map(note), tints: owners.map((group) => TINTS[group % TINTS.length] ?? 0) };
  }
  const notes = reason.costs.map((cost, cell) => {
    const detours = reason.leavers.filter((leaver) => leaver === cell).length;
    return detours ? `${cost} + ${2 * detours}` : cost;
  });
  return { notes, arcs: reason.conflicts };
}

export function reasonSum({ t }: Host, view: TaquinView, chosen: { heuristic: Heuristic }) {
  const { reason: text } = t.panels;
  const { reason, heuristic } = reasonOf(view, chosen);
  const [{ tiles }, { h }] = [view.board, view];
  const costs = reason.costs.filter((cost) => cost > 0);
  const terms: Term[] = [];
  let sum = "";
  if (heuristic === "pattern-database") {
    const partitions = partitionsOf(reason);
    const sums = partitions.map(({ values }) => total(values));
    for (const [i, { groups, values }] of partitions.entries()) {
      const drawn = i === sums.indexOf(h);
      const names = groups.map(
        (group, j) => `${drawn ? `${letter(j)}\u00a0` : ""}{${group.sort((a, b) => a - b).join("\u00a0")}}`,
      );
      terms.push([text.groups(i > 0, drawn && sums.length > 1, names.join(", ")), spelt(values)]);
    }
    if (sums.length > 1) sum = `max(${sums.join(", ")}) = `;
  } else if (heuristic !== "none") {
    terms.push([heuristic === "misplaced" ? text.misplaced : text.distances, spelt(costs)]);
  }
  if (heuristic === "linear-conflict") {
    const { conflicts, leavers } = reason;
    const pairs = conflicts.flatMap((cell, i) =>
      i % 2 ? [`${tiles[conflicts[i - 1] ?? 0]}–${tiles[cell]}`] : [],
    );
    terms.push([text.conflicts, pairs.join(", ") || text.none]);
    terms.push([text.leavers, leavers.map((cell) => tiles[cell]).join(", ") || text.none]);
    sum = `${total(costs)} + 2 × ${leavers.length} = `;
  }
  return html`<p class="note">${text.rules[heuristic]}</p>
    <dl class="terms">
      ${terms.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
      <div><dt class="unseen">${text.total}</dt><dd><i>h</i> = ${sum}${h}</dd></div>
    </dl>`;
}
