import { html, nothing } from "lit";
import { exerciseView, type Feedback } from "../../figure/exercise.ts";
import { positionOf } from "../../model/line.ts";
import { press } from "../../model/state.ts";
import { button } from "../../ui/controls.ts";
import { type ExerciseStatus, exerciseOf } from "../model/exercise.ts";
import { PASS } from "../model/game.ts";
import { canSearch, questionOf } from "../model/searches.ts";
import { boardOf, hindrance, type Skin, sidesAt, type Threats } from "../skin.ts";

/** The game's position, or a seed's, on a board of its own. */
export function exercise(figure: Threats, skin: Skin) {
  const { state } = figure;
  const { model } = skin;
  const t = figure.t.exercise;
  const question = questionOf(state);
  const sitting =
    question && (state.seed !== null || canSearch(model, state))
      ? exerciseOf(model, state, question, figure.answers)
      : undefined;
  const table = sitting ?? { id: "puzzle", snapshots: [{ position: positionOf(model, state) }] };
  const sides = sidesAt(figure, skin, table.snapshots[0]?.position ?? state.start);
  const { turn, limits, moves = [], problem } = sitting ?? {};
  const [task, terms] = limits === undefined ? [] : taskOf(figure, sides[0], limits);
  const hand = skin.inHand?.(figure, table);
  figure.tell("puzzle", hand?.spoken ?? "");
  if (task) figure.sheet?.say(task);
  const hint: Feedback | undefined =
    turn && "hint" in state.asked ? { outcome: "win", verdict: t.hinted(turn.hint) } : undefined;
  const said = sitting && (hint ?? feedback(figure, skin, sitting.status, sides));
  const [qualified, why] = sitting?.caveat
    ? figure.t.threats.verdict.caveats[sitting.caveat.name](sides[0], sitting.caveat.move)
    : [];
  // Before the reader has moved or asked, the headline would give the answer away.
  const shown: Feedback | undefined = !qualified
    ? said
    : {
        outcome: "qualified",
        verdict: said ? `${said.verdict} ${qualified}` : t.qualified,
        why: html`<p>${why}</p>`,
      };
  return exerciseView(
    figure,
    { usualSeed: null, another: t.another },
    {
      picture: html`<div class="fit">${boardOf(figure, skin, table)}</div>`,
      prompt: task
        ? html`<p><strong class="task">${task}</strong></p><p class="note">${terms}</p>${turn && [hand?.caption, hand?.controls]}`
        : nothing,
      controls: button(t.hint, () => figure.act((now) => press(now, "hint")), { enabled: !!turn }),
      feedback: sitting ? shown : { outcome: "stopped", verdict: hindrance(figure, skin) ?? "" },
      moves,
      problem,
      back: hand?.back,
    },
  );
}

/** The question, and what its words mean. Limits that only say which orders are allowed are put in words too. */
function taskOf({ t }: Threats, attacker: string, limits: string): [string, string] {
  const { threat, order, limits: counts } = t.threats.terms;
  const endless = /^(∞(?:,∞)+)(?:,0)*$/.exec(limits)?.[1];
  const terms = endless
    ? [t.exercise.byThreats(endless.split(",").length - 1), threat, order]
    : [threat, order, counts];
  return [t.exercise.task(attacker, limits), terms.join(" ")];
}

function feedback(
  figure: Threats,
  skin: Skin,
  status: ExerciseStatus,
  [attacker, defender]: [string, string],
): Feedback | undefined {
  const { t: texts } = figure;
  const t = texts.exercise;
  const { ending } = skin.words(figure);
  const longer = () =>
    figure.act(({ maxNodes, maxSeconds }) => ({
      maxNodes: Math.max(1e4, maxNodes * 10),
      maxSeconds: maxSeconds * 6,
    }));
  switch (status.kind) {
    case "set":
      return undefined;
    case "running":
      return { outcome: "running", verdict: texts.threats.verdict.running };
    case "none":
      return { outcome: "no-win", verdict: t.none };
    case "unknown":
      return {
        outcome: "stopped",
        verdict: t.unknown,
        why: html`<p>${t.whatNext}</p><p>${button(t.longer, longer)}</p>`,
      };
    case "solved":
      return { outcome: "win", verdict: t.solved, why: html`<p>${ending(status.move, attacker)}</p>` };
    case "right":
      return {
        outcome: "win",
        verdict: `${t.right(status.move, status.order)} ${status.defence === PASS ? t.helpless(defender) : t.defends(defender, status.defence)}`,
      };
    case "refuted":
      return {
        outcome: "no-win",
        verdict: t.refuted(status.move, status.defence, status.ended, attacker, defender),
      };
    case "ownGoal":
      return {
        outcome: "no-win",
        verdict: t.ownGoal(status.move, defender),
        why: html`<p>${ending(status.move, defender)}</p>`,
      };
    case "noThreat":
      return { outcome: "no-win", verdict: t.noThreat(status.move, attacker, defender) };
  }
}
