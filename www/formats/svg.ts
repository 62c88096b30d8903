// Stands in for a canvas's 2D context, and writes SVG instead of pixels. It has only what the boards and trees use.

export const escapeXml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const rounded = (...numbers: number[]) => numbers.map((number) => Number(number.toFixed(2))).join(" ");

export class SvgContext {
  fillStyle = "";
  strokeStyle = "";
  lineWidth = 1;
  globalAlpha = 1;
  font = "";
  textAlign = "start";
  private dash: number[] = [];
  private transform = "";

  readonly #saved: object[] = [];
  readonly #elements: string[] = [];
  #path = "";

  toString = () => this.#elements.join("\n");
  save = () => this.#saved.push({ ...this });
  restore = () => Object.assign(this, this.#saved.pop());
  scale = (x: number, y: number) => this.#addTransform(`scale(${x} ${y})`);
  translate = (x: number, y: number) => this.#addTransform(`translate(${rounded(x, y)})`);
  setLineDash = (dash: number[]) => Object.assign(this, { dash });

  beginPath(): void {
    this.#path = "";
  }

  moveTo = (...to: number[]) => this.#addToPath("M", ...to);
  lineTo = (...to: number[]) => this.#addToPath(this.#path ? "L" : "M", ...to);
  bezierCurveTo = (...points: number[]) => this.#addToPath("C", ...points);
  quadraticCurveTo = (...points: number[]) => this.#addToPath("Q", ...points);
  closePath = () => this.#addToPath("Z");

  rect(x: number, y: number, width: number, height: number): void {
    this.#path += `M${rounded(x, y)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}Z`;
  }

  roundRect(x: number, y: number, width: number, height: number, radius: number): void {
    const r = Math.min(radius, width / 2, height / 2);
    const corner = (right: number, down: number) => `a${rounded(r, r, 0, 0, 1, right * r, down * r)}`;
    const [across, down] = [rounded(width - 2 * r), rounded(height - 2 * r)];
    this.#path += `M${rounded(x + r, y)}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h-${across}${corner(-1, -1)}v-${down}${corner(1, -1)}Z`;
  }

  /** Only whole circles are drawn. */
  arc(x: number, y: number, radius: number): void {
    const half = (across: number) => `a${rounded(radius, radius, 0, 1, 0, across, 0)}`;
    this.#path += `M${rounded(x - radius, y)}${half(2 * radius)}${half(-2 * radius)}Z`;
  }

  fill = () => this.#addElement(`path d="${this.#path}" fill="${this.fillStyle}"`, "/>");

  stroke(): void {
    const dash = this.dash.length > 0 ? ` stroke-dasharray="${this.dash}"` : "";
    this.#addElement(
      `path d="${this.#path}" fill="none" stroke="${this.strokeStyle}" stroke-width="${rounded(this.lineWidth)}"${dash}`,
      "/>",
    );
  }

  fillRect = (...box: Parameters<SvgContext["rect"]>) => this.#box(box).fill();
  strokeRect = (...box: Parameters<SvgContext["rect"]>) => this.#box(box).stroke();

  fillText(text: string, x: number, y: number): void {
    const anchor = { center: "middle", right: "end" }[this.textAlign] ?? "start";
    const face = `${this.font.includes("bold") ? ' font-weight="bold"' : ""}${this.font.includes("italic") ? ' font-style="italic"' : ""}`;
    const place = `x="${rounded(x)}" y="${rounded(y)}" text-anchor="${anchor}"`;
    this.#addElement(
      `text ${place} font-size="${rounded(this.#fontSize)}"${face} fill="${this.fillStyle}"`,
      `>${escapeXml(text)}</text>`,
    );
  }

  /** No font is at hand, so this assumes a wide one, for which there will be room. */
  measureText = ({ length }: string) => ({
    width: 0.62 * this.#fontSize * length,
    actualBoundingBoxAscent: 0.7 * this.#fontSize,
  });

  get #fontSize(): number {
    return Number(/([\d.]+)px/.exec(this.font)?.[1]);
  }

  #addTransform(step: string): void {
    this.transform += step;
  }

  #addToPath(command: string, ...numbers: number[]): void {
    this.#path += command + rounded(...numbers);
  }

  #box(box: Parameters<SvgContext["rect"]>): this {
    this.beginPath();
    this.rect(...box);
    return this;
  }

  #addElement(start: string, end: string): void {
    const opacity = this.globalAlpha < 1 ? ` opacity="${this.globalAlpha}"` : "";
    const transform = this.transform && ` transform="${this.transform}"`;
    if (this.globalAlpha > 0) this.#elements.push(`<${start}${opacity}${transform}${end}`);
  }
}
