import { html, nothing } from "lit";
import { type TaquinView, taquinBuildTables } from "#core";
import type { Host } from "../ui/host.ts";

const SLICE_MS = 12;

/** Builds the pattern tables that a view's h is waiting for, a slice after each render, so that the page stays alive. */
export function tablesNote(host: Host, { provisional, goal }: TaquinView) {
  if (!provisional) return nothing;
  const work = host.keep("tables", () => ({ progress: 0, due: false }));
  if (!work.due && host.presence.seen) {
    work.due = true;
    setTimeout(() => {
      const end = performance.now() + SLICE_MS;
      do work.progress = taquinBuildTables(goal.text);
      while (work.progress < 1 && performance.now() < end);
      work.due = false;
      host.requestUpdate();
    });
  }
  return html`<p class="note">${host.t.panels.building(host.format.percent(work.progress))}</p>`;
}
