// The modes of the workbench. A mode is a tab that holds one or more panels, of which one is shown at a time.
import type { Change, Model, State } from "./state.ts";

export const MODES = ["play", "watch", "compare", "practise", "lab"] as const;
export type Mode = (typeof MODES)[number];

/** The tools beside the tabs, each with the panels that it opens. */
export const TOOLS = { editor: ["editor"], options: ["game", "options"], share: ["share"] };
export type Tool = keyof typeof TOOLS;

/** A figure that names its panels shows only those, so it has no tabs. */
export const isWorkbench = ({ layout, panels }: State) => layout === "desk" && panels.length === 0;

/** The tool whose panel was opened last, if any is open. */
export function openTool({ open }: State): Tool | undefined {
  const toolOf = (panel: string) =>
    (Object.keys(TOOLS) as Tool[]).find((tool) => TOOLS[tool].includes(panel));
  return open.map(toolOf).findLast(Boolean);
}

/** The change that opens a tool in place of any other, or that closes them all. */
export function showTool({ open }: State, tool: Tool | undefined): Change {
  const others = open.filter((panel) => !Object.values(TOOLS).flat().includes(panel));
  return { open: tool ? [...others, tool] : others };
}

/**
 * Keeps `mode` and `open` in agreement after a patch. Setting the mode opens one of its panels, and opening a panel
 * chooses the mode that holds it. The rest of the model can therefore ask only whether a panel is open.
 */
export function agreeOnMode({ modes }: Model, state: State, patch: Change): Pick<State, "mode" | "open"> {
  const modeOf = (panel: string) => MODES.find((mode) => modes[mode].includes(panel));
  const implied = state.open.map(modeOf).findLast(Boolean) ?? "play";
  const mode = patch.mode ?? ("open" in patch ? implied : (state.mode ?? implied));
  const panel = state.open.findLast((name) => modeOf(name) === mode) ?? modes[mode][0];
  const isClosed = panel !== undefined && !state.open.includes(panel);
  const open = isClosed ? [...state.open, panel] : state.open;
  if (isWorkbench(state)) return { mode, open: open.filter((name) => name === panel || !modeOf(name)) };
  // Any other figure has a mode only while the page's choice of one still holds.
  return state.mode === mode ? { mode, open } : { mode: null, open: state.open };
}
