import { html } from "lit";
import { arrowOf, consume } from "./keys.ts";

/** A row of tabs, as `[value, text]` choices. The Tab key focuses the selected one, and the arrow keys select another. */
export function tabs<T extends string>(
  label: string,
  choices: readonly (readonly [T, string])[],
  current: T,
  choose: (value: T) => void,
) {
  const press = (event: KeyboardEvent) => {
    const step = arrowOf(event)?.x;
    if (!step) return;
    consume(event);
    const index =
      (choices.findIndex(([value]) => value === current) + step + choices.length) % choices.length;
    ((event.currentTarget as Element).children[index] as HTMLElement).focus();
    choose((choices[index] as [T, string])[0]);
  };
  const tab = ([value, text]: readonly [T, string]) => {
    const click = ({ currentTarget, detail }: MouseEvent) => {
      choose(value);
      // After a click of the mouse, the arrows and Space should work on what the tab shows, not on the tabs.
      const isMouseClick = detail > 0;
      if (isMouseClick)
        (currentTarget as Element).closest<HTMLElement>(".frame")?.focus({ preventScroll: true });
    };
    return html`<button type="button" role="tab" aria-selected=${value === current} tabindex=${value === current ? 0 : -1} @click=${click}><span>${text}</span></button>`;
  };
  return html`<div role="tablist" aria-label=${label} @keydown=${press}>${choices.map(tab)}</div>`;
}
