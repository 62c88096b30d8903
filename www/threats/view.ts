// Makes the view of an element from the description of a threat game.
import type { ThreatReport } from "#core";
import type { View } from "../figure/view.ts";
import { positionOf } from "../model/line.ts";
import type { ThreatState } from "./model/game.ts";
import { comparison } from "./panels/comparison.ts";
import { exercise } from "./panels/exercise.ts";
import { lab } from "./panels/lab.ts";
import { options } from "./panels/options.ts";
import { stepper } from "./panels/stepper.ts";
import { exampleList, play } from "./play.ts";
import type { Skin } from "./skin.ts";
import { styles } from "./styles.ts";

/**
 * A game to play, with a threat search that proves a win and shows why it wins.
 *
 * @main examples - The list of examples.
 * @main board - The game. Left out beside `search` or `exercise`, unless `controls` or `proof` is named too.
 * @main legend - The overlays' switches, under `board`.
 * @main history - Undo, Redo, Reset and the list of moves, under `board`.
 * @main bound - The value of h, under `board`.
 * @main controls - Search, Stop, the limits and the verdict.
 * @extra button - One button that searches and stops, and the verdict.
 * @main proof - Every defence and its answer, and the proof as a tree. Without `controls` or `button`, each position is searched at once.
 * @panel search - The search, step by step.
 * @panel exercise - Find the winning move, and beat the defences.
 * @panel options - The savings and the budget.
 * @panel compare - The comparison of methods.
 * @panel lab - The reader's own move selection, beside the full search.
 * @panel editor - The position editor.
 * @event move - `move: string`, `position: string`, `by: Player` - A move is played in the game. `position` is the one that it leads to.
 * @event solved - `moves: number`, `winner: string`, `by: Player` - That move ends the game. `moves` counts both sides' from the starting position.
 * @event search-finished - `verdict`, `order`, `move`, `nodes` - The search of the game's position ends, or Stop ends it. The fields are those of the search's result in the API.
 */
export function threatView<S extends ThreatState>(skin: Skin<S>): View<S> {
  const { model } = skin;
  return {
    model,
    styles: [styles, skin.styles ?? []],
    main: (figure) => play(figure, skin),
    examples: (figure) => exampleList(figure, skin),
    panels: (figure) => ({
      search: { title: figure.t.stepper.title, render: () => stepper(figure, skin) },
      exercise: { title: figure.t.exercise.title, render: () => exercise(figure, skin) },
      options: { title: figure.t.threats.settings.title, render: () => options(figure, skin) },
      compare: comparison(figure, skin),
      lab: { title: figure.t.lab.threats.title, render: () => lab(figure, skin) },
      ...skin.panels(figure),
    }),
    moved(state, ply) {
      const position = positionOf(model, { ...state, ply });
      const winner = model.winner(position);
      return {
        move: { move: state.played[ply - 1], position },
        solved: winner ? { moves: ply, winner } : undefined,
      };
    },
    found({ report }) {
      const {
        verdict = "stopped",
        order = null,
        move = null,
        nodes = 0,
      } = (report ?? {}) as Partial<ThreatReport>;
      return { verdict, order, move, nodes };
    },
  };
}
