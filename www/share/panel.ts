// Copy link, Copy embed code and Save as image. Each also shows its result, for hosts that refuse it.
import { html, nothing } from "lit";
import { same } from "../model/state.ts";
import { button, select } from "../ui/controls.ts";
import { download } from "../ui/files.ts";
import type { Figure, Panel } from "../ui/host.ts";
import type { Picture } from "../ui/sheet.ts";
import { attributesToShare, iframeCode, isLocal, linkTo, tagCode } from "./code.ts";
import { canvasOf, svgOf } from "./image.ts";
import { excess, kindOf, linkIn } from "./link.ts";

interface Shared {
  outcome: "copied" | "refused" | "saved" | "unsaved" | "noLink";
  result: string | HTMLCanvasElement | undefined;
  /** The figure that was shared. Once it changes, the result is no longer shown. */
  of: object;
}

const FORMS = ["tag", "iframe"] as const;

const localOf = (figure: Figure) =>
  figure.keep("share", (): { form: (typeof FORMS)[number]; picture: number; shared?: Shared } => ({
    form: "tag",
    picture: 0,
  }));

export function sharePanel(figure: Figure): Panel {
  const t = figure.t.share;
  const render = () => {
    const local = localOf(figure);
    const { outcome, result } =
      local.shared && same(local.shared.of, attributesToShare(figure)) ? local.shared : {};
    const embed = () => copy(figure, local.form === "tag" ? tagCode(figure) : iframeCode(figure));
    const choose = (form: typeof local.form) => {
      Object.assign(local, { form, shared: undefined });
      figure.requestUpdate();
    };
    return html`<div class="stack share">
      <div class="row">
        ${button(t.link, () => copyLink(figure))}
        <div class="row">
          ${button(t.embed, embed)} ${select(
            t.form,
            FORMS.map((form) => [form, t.forms[form]]),
            local.form,
            choose,
          )}
        </div>
      </div>
      ${pictureButtons(figure)}
      <p class="note">${outcome && html`<strong>${t[outcome]}</strong>`} ${typeof result === "string" && isLocal ? t.local : local.form === "iframe" ? t.needsPage : ""}</p>
      ${typeof result === "string" ? html`<textarea readonly rows="4" aria-label=${t.text} .value=${result}></textarea>` : result}
    </div>`;
  };
  return { title: t.title, render };
}

/** Returns the function that shows how sharing the figure, as it is now, turned out. */
function sharing(figure: Figure) {
  // A figure that went on playing would at once differ from what was shared.
  figure.act({ playing: null });
  const of = attributesToShare(figure);
  return (outcome: Shared["outcome"], result?: Shared["result"]) => {
    localOf(figure).shared = { outcome, result, of };
    figure.announce(figure.t.share[outcome]);
  };
}

function copyLink(figure: Figure): void {
  const address = linkTo(figure);
  const link = address && linkIn(new URL(address));
  if (link && !excess(link)) copy(figure, address);
  else sharing(figure)("noLink");
}

async function copy(figure: Figure, text: string): Promise<void> {
  const tell = sharing(figure);
  try {
    await navigator.clipboard.writeText(text);
    tell("copied", text);
  } catch {
    tell("refused", text);
    await figure.updateComplete;
    const field = figure.renderRoot.querySelector<HTMLTextAreaElement>(".share textarea");
    field?.focus();
    field?.select();
  }
}

function pictureButtons(figure: Figure) {
  const [t, local, pictures] = [figure.t.share, localOf(figure), figure.pictures()];
  const chosen = local.picture < pictures.length ? local.picture : 0;
  const picture = pictures[chosen];
  const saveSvg = (it: Picture) =>
    download(`${kindOf(figure)}.svg`, new Blob([svgOf(it)], { type: "image/svg+xml" }));
  const choose = (index: number) => {
    local.picture = index;
    figure.requestUpdate();
  };
  const names = pictures.map(({ kind }, i) => [i, `${i + 1}. ${t.pictures[kind]}`] as const);
  return html`<div class="row">
    ${button(t.image, () => save(figure, picture))} ${button(t.svg, () => (picture ? saveSvg(picture) : sharing(figure)("unsaved")))}
    ${pictures.length > 1 ? select(t.picture, names, chosen, choose) : nothing}
  </div>`;
}

async function save(figure: Figure, picture: Picture | undefined): Promise<void> {
  const tell = sharing(figure);
  const canvas = picture && (await canvasOf(picture).catch(() => null));
  if (canvas) {
    Object.assign(canvas, { role: "img", ariaLabel: figure.t.share.image });
    download(`${kindOf(figure)}.png`, canvas.toDataURL());
    tell("saved", canvas);
  } else tell("unsaved");
}
