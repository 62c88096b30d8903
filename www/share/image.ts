// A picture and its caption as a file: SVG, or PNG for print.
import type { TemplateResult } from "lit";
import { escaped, SvgContext } from "../formats/svg.ts";
import { PAPER, type Picture } from "../ui/sheet.ts";

const MARGIN = 20;
/** The caption's size, and the least width that it is given. */
const [TEXT, LINE, MEASURE] = [13, 18, 300];
/** Device pixels to a CSS pixel: 480 to the inch. A large tree gets fewer, since browsers limit a canvas. */
const [PRINT_RATIO, MOST_PIXELS, LONGEST_SIDE] = [5, 16e6, 16_000];

/** Where the picture and the lines of its caption go. */
function pageOf({ width, height, caption }: Picture) {
  const measure = Math.max(width, caption ? MEASURE : 0);
  const letters = Math.floor(measure / (0.56 * TEXT));
  const lines = caption.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S+`, "g")) ?? [];
  const bottom = height + (lines.length > 0 ? (lines.length + 0.6) * LINE : 0);
  return {
    lines,
    left: MARGIN + (measure - width) / 2,
    width: Math.ceil(measure + 2 * MARGIN),
    height: Math.ceil(bottom + 2 * MARGIN),
  };
}

/** All of the page but the marks of a picture that is SVG already. */
function paint(context: CanvasRenderingContext2D, picture: Picture): void {
  const { lines, left, ...page } = pageOf(picture);
  Object.assign(context, { fillStyle: PAPER.paper }).fillRect(0, 0, page.width, page.height);
  Object.assign(context, { fillStyle: PAPER.ink, font: `${TEXT}px ${PAPER.font}` });
  for (const [i, line] of lines.entries())
    context.fillText(line, MARGIN, MARGIN + picture.height + (i + 1.4) * LINE);
  context.translate(left, MARGIN);
  if ("paint" in picture) picture.paint({ ...picture, context, palette: PAPER, snap: (length) => length });
}

/** One of Lit's templates as text, without its listeners. */
function markupOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(markupOf).join("");
  if (typeof value !== "object" || !value)
    return typeof value === "string" || typeof value === "number" ? escaped(String(value)) : "";
  const { strings, values } = value as TemplateResult;
  const piece = (text: string, i: number) =>
    /@\w+=$/.test(text)
      ? text.replace(/@\w+=$/, "")
      : text.endsWith("=")
        ? `${text}"${markupOf(values[i])}"`
        : text + markupOf(values[i]);
  return strings.map(piece).join("");
}

export function svgOf(picture: Picture): string {
  const [context, { width, height, left }] = [new SvgContext(), pageOf(picture)];
  paint(context as unknown as CanvasRenderingContext2D, picture);
  // Typesetters know no custom properties.
  const resolved = (css: string) => css.replace(/var\(--(\w+)\)/g, (_, name) => String(PAPER[name as "ink"]));
  const marks =
    "marks" in picture
      ? `<style>${resolved(picture.styles.cssText)}</style><g transform="translate(${left} ${MARGIN})" font-size="12" fill="currentColor">${markupOf(picture.marks)}</g>`
      : "";
  const root = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg ${root} role="img" color="${PAPER.ink}" font-family="${PAPER.font}">\n<title>${escaped(picture.caption)}</title>\n${context}\n${marks}</svg>\n`;
}

export async function photograph(picture: Picture): Promise<HTMLCanvasElement> {
  const { width, height } = pageOf(picture);
  const ratio = Math.min(
    PRINT_RATIO,
    Math.sqrt(MOST_PIXELS / width / height),
    LONGEST_SIDE / Math.max(width, height),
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
