// The Share panel: Copy link, Copy embed code and Save as image. Each also displays its result, because some
// host pages forbid the clipboard or downloads.
import { html, nothing } from "lit";
import { exceededLimit, kindOf, linkIn } from "../formats/link.ts";
import { same } from "../model/state.ts";
import { button, select } from "../ui/controls.ts";
import { download } from "../ui/download.ts";
import type { Figure, Panel } from "../ui/host.ts";
import type { Picture } from "../ui/sheet.ts";
import { attributesToShare, iframeCode, isLocal, linkTo, tagCode } from "./code.ts";
import { canvasOf, svgOf } from "./image.ts";

interface ShareResult {
  outcome: "copied" | "refused" | "saved" | "unsaved" | "noLink";
  result: string | HTMLCanvasElement | undefined;
  /** The figure's attributes when it was shared. Once they change, the result is no longer shown. */
  attributes: object;
}

const EMBED_FORMS = ["tag", "iframe"] as const;

/** The panel's own choices. They are kept out of the figure's state, so that links and Undo ignore them. */
const panelStateOf = (figure: Figure) =>
  figure.keep("share", (): { form: (typeof EMBED_FORMS)[number]; picture: number; shared?: ShareResult } => ({
    form: "tag",
    picture: 0,
  }));

export function sharePanel(figure: Figure): Panel {
  const t = figure.t.share;
  const render = () => {
    const local = panelStateOf(figure);
    const { outcome, result } =
      local.shared && same(local.shared.attributes, attributesToShare(figure)) ? local.shared : {};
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
            EMBED_FORMS.map((form) => [form, t.forms[form]]),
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
  return { title: t.title, render: () => ({ result: render() }) };
}

/** Notes the figure's current attributes, and returns a function to call with the outcome of sharing them. */
function beginSharing(figure: Figure) {
  // Stop any animation, or the figure would at once differ from what was shared.
  figure.act({ playing: null });
  const attributes = attributesToShare(figure);
  return (outcome: ShareResult["outcome"], result?: ShareResult["result"]) => {
    panelStateOf(figure).shared = { outcome, result, attributes };
    figure.announce(figure.t.share[outcome]);
  };
}

function copyLink(figure: Figure): void {
  const address = linkTo(figure);
  const link = address && linkIn(new URL(address));
  if (link && !exceededLimit(link)) copy(figure, address);
  else beginSharing(figure)("noLink");
}

async function copy(figure: Figure, text: string): Promise<void> {
  const showOutcome = beginSharing(figure);
  try {
    await navigator.clipboard.writeText(text);
    showOutcome("copied", text);
  } catch {
    showOutcome("refused", text);
    await figure.updateComplete;
    const field = figure.renderRoot.querySelector<HTMLTextAreaElement>(".share textarea");
    field?.focus();
    field?.select();
  }
}

function pictureButtons(figure: Figure) {
  const t = figure.t.share;
  const local = panelStateOf(figure);
  const pictures = figure.pictures();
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
    ${button(t.image, () => save(figure, picture))} ${button(t.svg, () => (picture ? saveSvg(picture) : beginSharing(figure)("unsaved")))}
    ${pictures.length > 1 ? select(t.picture, names, chosen, choose) : nothing}
  </div>`;
}

async function save(figure: Figure, picture: Picture | undefined): Promise<void> {
  const showOutcome = beginSharing(figure);
  const canvas = picture && (await canvasOf(picture).catch(() => null));
  if (canvas) {
    Object.assign(canvas, { role: "img", ariaLabel: figure.t.share.image });
    download(`${kindOf(figure)}.png`, canvas.toDataURL());
    showOutcome("saved", canvas);
  } else showOutcome("unsaved");
}
