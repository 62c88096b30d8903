import { html } from "lit";
import { button, select } from "../ui/controls.ts";
import { download } from "../ui/download.ts";
import type { Host } from "../ui/element.ts";
import type { Panel } from "../ui/panels.ts";
import { iframeCode, linkTo, tagCode } from "./code.ts";
import { currentPicture, photograph } from "./image.ts";
import { kindOf, linkIn, MAX_LENGTH } from "./link.ts";

type Outcome = "copied" | "refused" | "saved" | "unsaved" | "noLink";

/** The embed page's margins, and a line to spare. */
const FRAME_SLACK = 48;

/** Copy link, Copy embed code and Save as image. Each also shows its result, for hosts that refuse it. */
export class Share implements Panel {
  readonly #host: Host;
  #form: "tag" | "iframe" = "tag";
  #outcome: Outcome | undefined;
  #result: string | HTMLCanvasElement | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get title(): string {
    return this.#host.t.share.title;
  }

  close(): void {
    this.#outcome = this.#result = undefined;
  }

  render() {
    const host = this.#host;
    const t = host.t.share;
    const forms = (["tag", "iframe"] as const).map((form) => [form, t.forms[form]] as const);
    const result = this.#result;
    return html`<div class="stack share">
      <div class="row">
        ${button(t.link, () => this.#copyLink())} ${button(t.image, () => this.#save())}
        <div class="row">
          ${button(t.embed, () => this.#copy(this.#embedCode()))}
          ${select(t.form, forms, this.#form, (form) => {
            this.#form = form;
            this.#tell();
          })}
        </div>
      </div>
      <p class="note">
        ${this.#outcome && html`<strong>${t[this.#outcome]}</strong>`}
        ${this.#form === "iframe" ? t.needsPage : ""}
      </p>
      ${typeof result === "string" ? html`<textarea readonly rows="4" aria-label=${t.text} .value=${result}></textarea>` : result}
    </div>`;
  }

  #find<E extends HTMLElement>(selector: string): E | null {
    return this.#host.renderRoot.querySelector<E>(selector);
  }

  #embedCode(): string {
    const host = this.#host;
    if (this.#form === "tag") return tagCode(host);
    return iframeCode(host, host.offsetHeight - (this.#find(".share")?.offsetHeight ?? 0) + FRAME_SLACK);
  }

  #copyLink(): void {
    const address = linkTo(this.#host);
    const link = address && linkIn(new URL(address));
    if (link && link.length <= MAX_LENGTH) this.#copy(address);
    else this.#tell("noLink");
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#tell("copied", text);
    } catch {
      this.#tell("refused", text);
      await this.#host.updateComplete;
      const field = this.#find<HTMLTextAreaElement>(".share textarea");
      field?.focus();
      field?.select();
    }
  }

  async #save(): Promise<void> {
    const host = this.#host;
    const picture = currentPicture(host);
    const canvas = picture && (await photograph(picture, host.palette.paper).catch(() => null));
    if (canvas) {
      Object.assign(canvas, { role: "img", ariaLabel: host.t.share.image });
      download(`${kindOf(host)}.png`, canvas.toDataURL());
      this.#tell("saved", canvas);
    } else this.#tell("unsaved");
  }

  #tell(outcome?: Outcome, result?: string | HTMLCanvasElement): void {
    this.#outcome = outcome;
    this.#result = result;
    this.#host.announce(outcome ? this.#host.t.share[outcome] : "");
  }
}
