// The Share panel: Copy link, Copy embed code and Save as image. Each also displays its result, because some
// host pages forbid the clipboard or downloads.
import { html, nothing } from "lit";
import { exceededLimit, kindOf, linkIn } from "../formats/link.ts";
import { isWorkbench } from "../model/modes.ts";
import { same } from "../model/state.ts";
import { button, select } from "../ui/controls.ts";
import { download } from "../ui/download.ts";
import type { Figure, Panel } from "../ui/host.ts";
import type { Picture } from "../ui/sheet.ts";
import {
  attributesToEmbed,
  attributesToShare,
  boxHeightOf,
  hasEmbedPage,
  iframeCode,
  isLocal,
  linkTo,
  type Part,
  tagCode,
} from "./code.ts";
import { canvasOf, svgOf } from "./image.ts";
import { Preview } from "./preview.ts";

interface ShareResult {
  outcome: "copied" | "refused" | "saved" | "unsaved" | "noLink";
  result: string | HTMLCanvasElement | undefined;
  /** The figure's attributes when it was shared. Once they change, the result is no longer shown. */
  attributes: object;
}

const EMBED_FORMS = ["tag", "iframe"] as const;

interface Choices {
  part: Part;
  form: (typeof EMBED_FORMS)[number];
  picture: number;
  shared?: ShareResult | undefined;
}

/** The panel's own choices. They are kept out of the figure's state, so that links and Undo ignore them. */
const panelStateOf = (figure: Figure) =>
  figure.keep("share", (): Choices => ({ part: "whole", form: "tag", picture: 0 }));

export function sharePanel(figure: Figure): Panel {
  const t = figure.t.share;
  const render = () => {
    const { shared } = panelStateOf(figure);
    const { outcome, result } = shared && same(shared.attributes, attributesToShare(figure)) ? shared : {};
    return html`<div class="stack share">
      <div class="row">${button(t.link, () => copyLink(figure))} ${pictureButtons(figure)}</div>
      ${embedding(figure)}
      <p class="note">${outcome && html`<strong>${t[outcome]}</strong>`} ${typeof result === "string" && isLocal ? t.local : ""}</p>
      ${typeof result === "string" ? html`<textarea readonly rows="4" aria-label=${t.text} .value=${result}></textarea>` : result}
    </div>`;
  };
  return { title: t.title, render: () => ({ result: render() }) };
}

/** What to embed and in which form, beside a preview of it. */
function embedding(figure: Figure) {
  const t = figure.t.share;
  const local = panelStateOf(figure);
  const preview = figure.keep("preview", () => new Preview());
  const attributes = attributesToEmbed(figure, local.part);
  const choose = (choices: Partial<Choices>) => {
    Object.assign(local, choices, { shared: undefined });
    figure.requestUpdate();
  };
  const embed = () =>
    copy(
      figure,
      local.form === "iframe" && preview.element
        ? iframeCode(figure, attributes, preview.element)
        : tagCode(figure, attributes),
    );
  const parts = Object.entries(isWorkbench(figure.state) ? t.partsOfWorkbench : t.parts) as [Part, string][];
  const forms = EMBED_FORMS.map((form) => [form, t.forms[form]] as const);
  return html`<div class="row embedding">
    <div class="stack">
      ${select(t.part, parts, local.part, (part) => choose({ part }))}
      ${select(t.form, forms, local.form, (form) => choose({ form }))}
      ${button(t.embed, embed)}
      <p class="note">${local.form === "iframe" && !hasEmbedPage ? t.needsPage : t.hosts[local.form]}</p>
    </div>
    ${preview.render(figure, attributes, boxHeightOf(attributes))}
  </div>`;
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
  return html`${button(t.image, () => save(figure, picture))} ${button(t.svg, () => (picture ? saveSvg(picture) : beginSharing(figure)("unsaved")))}
    ${pictures.length > 1 ? select(t.picture, names, chosen, choose) : nothing}`;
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
