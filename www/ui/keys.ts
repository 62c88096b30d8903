// The keyboard, as it works in every figure.

/** The way that each arrow points, with y downwards. */
const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function isPlain({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}

const leftToPage = new WeakSet<Event>();

/** No part of the figure will then take this key. */
export function leaveToPage(event: Event): void {
  leftToPage.add(event);
}

export function arrowOf(event: KeyboardEvent) {
  return isPlain(event) && !leftToPage.has(event) ? ARROWS[event.key] : undefined;
}

/** Keeps a key that has been used from the browser and the page. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A listener for Ctrl+Z and its kin. A text field keeps them for its own text. */
export function historyKeys(actions: { undo?: (() => void) | undefined; redo?: () => void }) {
  return (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
    if (
      !(ctrlKey || metaKey) ||
      altKey ||
      (target as Element).matches("textarea, [contenteditable], [type=text]")
    )
      return;
    const action =
      key.toLowerCase() === "z" ? actions[shiftKey ? "redo" : "undo"] : key === "y" && actions.redo;
    if (!action) return;
    consume(event);
    action();
  };
}

/** Hosts turn pages on plain keys, and cannot see that the focus is in a field of a shadow root. */
export function containKey(event: KeyboardEvent): void {
  // A presenter's remote sends the last two.
  const isThePages = ["Tab", "Escape", "PageUp", "PageDown"].includes(event.key);
  const forThePage = event.ctrlKey || event.metaKey || isThePages || leftToPage.has(event);
  if (!forThePage) event.stopPropagation();
}
