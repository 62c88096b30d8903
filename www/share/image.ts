// Turns a picture and its caption into a file: SVG, or PNG for print.
import { render } from "lit";
import { escapeXml, SvgContext } from "../formats/svg.ts";
import { PAPER, type Picture } from "../ui/sheet.ts";

const MARGIN = 20;
const FONT_SIZE = 13;
const LINE_HEIGHT = 18;
const MIN_CAPTION_WIDTH = 300;
/** Device pixels to a CSS pixel: 480 to the inch. A large tree gets fewer, since browsers limit a canvas. */
const PRINT_RATIO = 5;
const MAX_PIXELS = 16e6;
const MAX_SIDE = 16_000;

/** Where the picture and the lines of its caption go. */
function layoutOf({ width, height, caption }: Picture) {
  const contentWidth = Math.max(width, caption ? MIN_CAPTION_WIDTH : 0);
  // No font is at hand in Node, so the caption is wrapped by counting letters of a typical width.
  const letters = Math.floor(contentWidth / (0.56 * FONT_SIZE));
  const lines = caption.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S+`, "g")) ?? [];
  const bottom = height + (lines.length > 0 ? (lines.length + 0.6) * LINE_HEIGHT : 0);
  return {
    lines,
    left: MARGIN + (contentWidth - width) / 2,
    width: Math.ceil(contentWidth + 2 * MARGIN),
    height: Math.ceil(bottom + 2 * MARGIN),
  };
}

/** Paints the background, the caption and, unless it is SVG already, the picture. */
function paint(context: CanvasRenderingContext2D, picture: Picture): void {
  const { lines, left, ...page } = layoutOf(picture);
  Object.assign(context, { fillStyle: PAPER.paper }).fillRect(0, 0, page.width, page.height);
  Object.assign(context, { fillStyle: PAPER.ink, font: `${FONT_SIZE}px ${PAPER.font}` });
  for (const [i, line] of lines.entries())
    context.fillText(line, MARGIN, MARGIN + picture.height + (i + 1.4) * LINE_HEIGHT);
  context.translate(left, MARGIN);
  if ("paint" in picture) picture.paint({ ...picture, context, palette: PAPER, snap: (length) => length });
}

/** One of Lit's SVG templates as text. Lit renders it, as it would on screen, into an element that is never shown. */
function markupOf(template: unknown): string {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  render(template, group);
  return Array.from(group.childNodes).map(toXml).join("");
}

/** `outerHTML` would not do: it keeps Lit's comments, and writes entities that XML lacks, such as `&nbsp;`. */
function toXml(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return escapeXml(node.textContent ?? "");
  if (node.nodeType !== node.ELEMENT_NODE) return "";
  const { localName, attributes, childNodes } = node as Element;
  const written = Array.from(attributes)
    .map(({ name, value }) => ` ${name}="${escapeXml(value)}"`)
    .join("");
  return `<${localName}${written}>${Array.from(childNodes).map(toXml).join("")}</${localName}>`;
}

export function svgOf(picture: Picture): string {
  const context = new SvgContext();
  const { width, height, left } = layoutOf(picture);
  paint(context as unknown as CanvasRenderingContext2D, picture);
  // Programs such as LaTeX and Word do not understand CSS variables, so each is replaced by its value.
  const resolved = (css: string) => css.replace(/var\(--(\w+)\)/g, (_, name) => String(PAPER[name as "ink"]));
  const marks =
    "marks" in picture
      ? `<style>${resolved(picture.styles.cssText)}</style><g transform="translate(${left} ${MARGIN})" font-size="12" fill="currentColor">${markupOf(picture.marks)}</g>`
      : "";
  const root = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg ${root} role="img" color="${PAPER.ink}" font-family="${PAPER.font}">\n<title>${escapeXml(picture.caption)}</title>\n${context}\n${marks}</svg>\n`;
}

export async function canvasOf(picture: Picture): Promise<HTMLCanvasElement> {
  const { width, height } = layoutOf(picture);
  const ratio = Math.min(
    PRINT_RATIO,
    Math.sqrt(MAX_PIXELS / width / height),
    MAX_SIDE / Math.max(width, height),
  );
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * ratio,
    height: height * ratio,
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(ratio, ratio);
  // A page's policy may forbid loading an image, so that is done only where nothing else will do.
  if ("paint" in picture) paint(context, picture);
  else {
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(svgOf(picture))}`,
    });
    await image.decode();
    context.drawImage(image, 0, 0, width, height);
  }
  return canvas;
}
