// The keys that work anywhere in a figure: the arrows, Space, Escape, and a presenter's remote.
import type { ReactiveController } from "lit";
import { isWorkbench, openTool } from "../model/modes.ts";
import type { Figure } from "../ui/host.ts";
import { arrowOf, consume, isPlain, leaveToPage } from "../ui/keys.ts";
import { remoteIn } from "../ui/transport.ts";
import { closeTool } from "./workbench.ts";

const SLIDE_STEPS: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
const PLAYABLE = "[role=application]:not([data-read-only])";
/** The controls that have their own use for the arrows, and for Space. */
const USES_ARROWS =
  "textarea, [contenteditable], select, input:not([type=checkbox]), [role=application], .scroll, pre";
const USES_SPACE =
  "textarea, [contenteditable], select, input:not([type=range]), [role=application], button, summary";

const targetOf = (event: Event) => event.composedPath()[0] as Element;

/**
 * Sends a key that its target does not use to the panel's board or, if it has none to play on, to its transport.
 * Escape closes the workbench's tool.
 */
export function forwardKey(figure: Figure, event: KeyboardEvent): void {
  const [target, arrow, root] = [targetOf(event), arrowOf(event), figure.renderRoot];
  const own = target.closest(".panel");
  const panel = own?.querySelector(`${PLAYABLE}, [data-track]`)
    ? own
    : root.querySelector(".figure, [role=tabpanel]");
  const [board, remote] = [panel?.querySelector(PLAYABLE), remoteIn(figure, panel ?? root)];
  const isArrowFree = arrow && !target.matches(USES_ARROWS);
  if (isArrowFree && board) board.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
  else if (isArrowFree && remote && arrow.x) remote.step(arrow.x);
  else if (remote && event.key === " " && isPlain(event) && !target.matches(USES_SPACE)) remote.toggle();
  else if (event.key === "Escape" && isWorkbench(figure.state) && openTool(figure.state)) closeTool(figure);
  else return;
  consume(event);
}

/** Lets a slide or a workbench that fills the window take keys before it has been clicked, as a remote cannot click. */
export function windowKeys(figure: Figure): ReactiveController {
  const press = (event: KeyboardEvent) => {
    const target = targetOf(event);
    const isFree = target === document.body || target === document.documentElement;
    const isOurs = isFree && document.elementFromPoint(innerWidth / 2, innerHeight / 2) === figure;
    if (figure.isSlide && (isOurs || event.composedPath().includes(figure))) stepSlide(figure, event);
    else if (isOurs && isWorkbench(figure.state)) forwardKey(figure, event);
  };
  return {
    hostConnected: () => addEventListener("keydown", press, true),
    hostDisconnected: () => removeEventListener("keydown", press, true),
  };
}

/** Steps a slide. At either end of its track, the key goes to the deck. */
function stepSlide(figure: Figure, event: KeyboardEvent): void {
  const [by, target, isArrow] = [SLIDE_STEPS[event.key], targetOf(event), event.key.startsWith("Arrow")];
  if (
    !by ||
    !isPlain(event) ||
    (isArrow && target.matches("textarea, [contenteditable], select, [type=text], [role=tab]"))
  )
    return;
  const remote = remoteIn(figure, figure.renderRoot);
  if (remote?.step(by)) consume(event);
  // With nothing to step through, a board keeps its arrows.
  else if (remote || !isArrow || !target.matches(PLAYABLE)) {
    leaveToPage(event);
    // The deck is about to hide the figure, which must not go on taking its keys.
    if (!figure.matches(":fullscreen"))
      ((figure.renderRoot as ShadowRoot).activeElement as HTMLElement | null)?.blur();
  }
}
