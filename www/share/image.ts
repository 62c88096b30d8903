import type { Host } from "../ui/host.ts";

const PICTURES = "canvas:not(.share *), svg.chart";
/** Their pictures are parts of a form, not views. */
const FORMS = "[data-panel=options], [data-panel=editor]";
const CHART_STYLES = "fill stroke stroke-width stroke-dasharray opacity font-family font-size".split(" ");
const CHART_SCALE = 4;

/** The picture of the last panel on show that has one, or else the board. */
export function currentPicture({ renderRoot }: Host): Element | null {
  const panels = [...renderRoot.querySelectorAll(`[data-panel]:not(${FORMS})`)];
  const view = panels.map((panel) => panel.querySelector(PICTURES)).findLast(Boolean);
  return view ?? renderRoot.querySelector(PICTURES);
}

/** A copy of a canvas or a chart, with a margin, on opaque paper. */
export async function photograph(picture: Element, paper: string): Promise<HTMLCanvasElement> {
  const image = picture instanceof SVGSVGElement ? await rasterise(picture) : (picture as HTMLCanvasElement);
  const margin = Math.round(image.width / 30);
  const canvas = document.createElement("canvas");
  canvas.width = image.width + 2 * margin;
  canvas.height = image.height + 2 * margin;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, margin, margin);
  return canvas;
}

/** An image sees no style sheet, so each mark takes its computed style as attributes. */
async function rasterise(chart: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const marks = copy.querySelectorAll("*");
  chart.querySelectorAll("*").forEach((mark, i) => {
    const style = getComputedStyle(mark);
    for (const name of CHART_STYLES) marks[i]?.setAttribute(name, style.getPropertyValue(name));
  });
  // Labels may overflow the chart's own box.
  const { x, y, width, height } = chart.getBBox();
  copy.setAttribute("viewBox", `${x - 1} ${y - 1} ${width + 2} ${height + 2}`);
  copy.setAttribute("width", String(width * CHART_SCALE));
  copy.setAttribute("height", String(height * CHART_SCALE));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}
