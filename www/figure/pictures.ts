// Collects a figure's pictures, to be saved as files. It renders the figure's ordinary views once more, but
// gives them a `sheet` (ui/sheet.ts), on which they record their drawings in place of showing them.
import type { Answers } from "../model/answers.ts";
import type { State } from "../model/state.ts";
import type { Texts } from "../texts/index.ts";
import { formatFor } from "../ui/format.ts";
import type { Figure } from "../ui/host.ts";
import { type Drawing, PAPER, type Picture } from "../ui/sheet.ts";
import type { View } from "./view.ts";

/** These panels are for input. The boards that they draw are controls, so they are not offered as pictures. */
const INPUT_PANELS = ["options", "editor", "game"];
/** Views announce sentences to screen readers, each under a topic. Those of these topics make the caption. */
const RESULT_TOPICS = /^(status|verdict|check|lab)/;

/** Every picture, with its caption. The panel that was opened last comes first, and the main panels last. */
export function picturesOf(view: View<State>, shown: State, answers: Answers, t: Texts): Picture[] {
  const state = { ...shown, labStep: 0, ...view.rewound?.(shown) };
  const picturesIn = (render: (figure: Figure) => unknown): Picture[] => {
    const drawings: Drawing[] = [];
    const sentences: string[] = [];
    const kept = new Map<string, unknown>();
    const sheet = {
      draw: (drawing: Drawing) => drawings.push(drawing),
      say: (text: string) => sentences.push(text),
    };
    // A stand-in for the element, with only what views read while rendering. No event handler will run.
    const paper: Partial<Figure> = {
      model: view.model,
      state,
      previous: state,
      answers,
      t,
      sheet,
      format: formatFor(t.locale),
      palette: PAPER,
      presence: { seen: false, printing: true },
      addController() {},
      tell: (topic, text) => RESULT_TOPICS.test(topic) && sheet.say(text),
      keep: <T>(key: string, make: () => T) => (kept.has(key) ? kept : kept.set(key, make())).get(key) as T,
    };
    render(paper as Figure);
    return drawings.map((drawing) => ({
      ...drawing,
      caption: drawing.caption ?? sentences.filter(Boolean).join(" "),
    }));
  };
  const open = (state.panels.length > 0 ? state.panels : state.open).filter(
    (name) => !INPUT_PANELS.includes(name),
  );
  const panels = open
    .toReversed()
    .flatMap((name) => picturesIn((figure) => view.panels(figure)[name]?.render()));
  return [...panels, ...picturesIn(view.main)];
}
