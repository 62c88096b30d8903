import { html } from "lit";
import type { Host } from "../ui/host.ts";

/** g, h and f, set as a sum. `names` says what each means in this game. An h that is not known yet is undefined. */
export function costs(
  { format }: Host,
  names: Record<"g" | "h" | "f", string>,
  g: number,
  h: number | undefined,
) {
  const term = (name: "g" | "h" | "f", value: number | undefined) =>
    html`<div class=${name}>
      <dt><span class="unseen">${name}</span> ${names[name]}</dt>
      <dd data-name=${name}>${value === undefined ? "…" : format.count(value)}</dd>
    </div>`;
  return html`<dl class="costs">${term("g", g)}${term("h", h)}${term("f", h === undefined ? h : g + h)}</dl>`;
}
