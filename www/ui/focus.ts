import type { ReactiveController } from "lit";
import type { Host } from "./host.ts";

const HEIRS = ["[role=application]", "button:not([aria-disabled=true]), [tabindex], summary, select, input"];

/** When a render removes the control that has the focus, gives the focus to the nearest one left. */
export function keepFocus(host: Host): ReactiveController {
  let ancestry: Element[] = [];
  const focused = () => (host.renderRoot as ShadowRoot).activeElement;
  return {
    hostUpdate() {
      ancestry = [];
      for (let part = focused(); part; part = part.parentElement) ancestry.push(part);
    },
    hostUpdated() {
      for (const part of ancestry.splice(0).filter((part) => part.isConnected)) {
        for (const heir of HEIRS) {
          if (!focused()) part.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
        }
      }
    },
  };
}
