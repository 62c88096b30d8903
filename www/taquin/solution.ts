// A solution written out, move by move, with the current move marked.
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { MoveNotation } from "#core";
import { button, scroll } from "../ui/controls.ts";
import type { Card } from "../ui/screen.ts";
import { type Path, writtenOut } from "./model/solver.ts";
import { notationSelect, type Taquin } from "./parts.ts";

const ARROWS: Record<string, string> = { U: "↑", L: "←", R: "→", D: "↓" };

/** A direction's letter in the reader's language, where D may stand for "droite". A number is left as it is. */
export const inLanguage = ({ t }: Taquin, move: string) => t.taquin.letters[move as "U"] ?? move;

export function solutionCard(figure: Taquin, path: Path): Card {
  const t = figure.t.taquin;
  const notation = figure.state.notation ?? "number";
  const movesIn = (notation: MoveNotation) => writtenOut(path, notation).match(/\d+|\S/g) ?? [];
  const moves = movesIn(notation).map((move) => inLanguage(figure, move));
  const ways = movesIn(notation === "blank" ? "blank" : "tile");
  const text = moves.join(notation === "blank" || notation === "tile" ? "" : " ");
  const names: Record<string, string> = figure.t.homework.notations;
  figure.sheet?.say(`${names[notation]}${figure.t.common.colon} ${text}.`);

  const copied = figure.keep("copied", () => ({ text: "" }));
  const copy = async () => {
    // Where the clipboard is refused, the text is left selected for the reader to copy.
    getSelection()?.selectAllChildren(figure.renderRoot.querySelector(".solution ol") as Element);
    copied.text = await navigator.clipboard?.writeText(text).then(
      () => text,
      () => "",
    );
    figure.announce(copied.text ? figure.t.share.copied : t.selected);
  };
  const item = (move: string, i: number) => {
    const isCurrent = path.from + i + 1 === figure.state.ply;
    return html`<li data-arrow=${ARROWS[ways[i] ?? ""]} aria-current=${isCurrent ? "step" : nothing} ${ref(isCurrent ? keepInSight : undefined)}>${move}</li> `;
  };
  return {
    title: t.solution,
    content: html`${scroll(t.solution, html`<ol>${moves.map(item)}</ol>`, "list solution")}
      <div class="row heading note">
        ${notationSelect(figure, "number")} ${button(copied.text === text ? figure.t.share.copied : t.copy, copy)}
      </div>`,
  };
}

/** Scrolls the list alone, since `scrollIntoView` would scroll the page as well. */
function keepInSight(item: Element | undefined): void {
  if (item instanceof HTMLElement)
    queueMicrotask(() => item.closest(".scroll")?.scrollTo({ top: item.offsetTop - item.offsetHeight }));
}
