import type { Answers } from "../model/answers.ts";
import type { State } from "../model/state.ts";
import type { Texts } from "../texts/index.ts";
import { formatFor } from "../ui/format.ts";
import type { Figure } from "../ui/host.ts";
import { type Drawing, PAPER, type Picture } from "../ui/sheet.ts";
import type { View } from "./view.ts";

/** Their pictures are parts of a form, not views. */
const FORMS = ["options", "editor", "game"];
/** Of what a screen reader is told, the topics that are results. */
const RESULTS = /^(status|verdict|check|lab)/;

/** A figure's pictures, each with its part's results: the last open panel's first, and the main panels' last. */
export function picturesOf(view: View<State>, state: State, answers: Answers, t: Texts): Picture[] {
  const part = (render: (figure: Figure) => unknown): Picture[] => {
    const [drawings, sentences, kept] = [[] as Drawing[], [] as string[], new Map<string, unknown>()];
    const sheet = {
      draw: (drawing: Drawing) => drawings.push(drawing),
      say: (text: string) => sentences.push(text),
    };
    // All that a view reads while it renders. The rest of an element is for events, and paper has none.
    const paper: Partial<Figure> = {
      ...{
        model: view.model,
        state,
        previous: state,
        answers,
        t,
        sheet,
        format: formatFor(t.locale),
        palette: PAPER,
      },
      presence: { seen: false, printing: true },
      addController() {},
      tell: (topic, text) => RESULTS.test(topic) && sheet.say(text),
      keep: <T>(key: string, make: () => T) => (kept.has(key) ? kept : kept.set(key, make())).get(key) as T,
    };
    render(paper as Figure);
    return drawings.map((drawing) => ({ ...drawing, caption: sentences.filter(Boolean).join(" ") }));
  };
  const open = (state.panels.length > 0 ? state.panels : state.open).filter((name) => !FORMS.includes(name));
  const panels = open.toReversed().flatMap((name) => part((figure) => view.panels(figure)[name]?.render()));
  return [...panels, ...part(view.main)];
}
