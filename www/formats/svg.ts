// The part of a canvas's context that the boards and trees use, writing SVG.

export const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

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
  readonly #marks: string[] = [];
  #path = "";

  toString = () => this.#marks.join("\n");
  save = () => this.#saved.push({ ...this });
  restore = () => Object.assign(this, this.#saved.pop());
  scale = (x: number, y: number) => this.#move(`scale(${x} ${y})`);
  translate = (x: number, y: number) => this.#move(`translate(${rounded(x, y)})`);
  setLineDash = (dash: number[]) => Object.assign(this, { dash });

  beginPath(): void {
    this.#path = "";
  }

  moveTo = (...to: number[]) => this.#add("M", ...to);
  lineTo = (...to: number[]) => this.#add(this.#path ? "L" : "M", ...to);
  bezierCurveTo = (...points: number[]) => this.#add("C", ...points);
  quadraticCurveTo = (...points: number[]) => this.#add("Q", ...points);
  closePath = () => this.#add("Z");

  rect(x: number, y: number, width: number, height: number): void {
    this.#path += `M${rounded(x, y)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}Z`;
  }

  /** Only whole circles are drawn. */
  arc(x: number, y: number, radius: number): void {
    const half = (across: number) => `a${rounded(radius, radius, 0, 1, 0, across, 0)}`;
    this.#path += `M${rounded(x - radius, y)}${half(2 * radius)}${half(-2 * radius)}Z`;
  }

  fill = () => this.#mark(`path d="${this.#path}" fill="${this.fillStyle}"`, "/>");

  stroke(): void {
    const dash = this.dash.length > 0 ? ` stroke-dasharray="${this.dash}"` : "";
    this.#mark(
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
    this.#mark(
      `text ${place} font-size="${rounded(this.#size)}"${face} fill="${this.fillStyle}"`,
      `>${escaped(text)}</text>`,
    );
  }

  /** No font is at hand, so these are the measures of a wide one. */
  measureText = ({ length }: string) => ({
    width: 0.62 * this.#size * length,
    actualBoundingBoxAscent: 0.7 * this.#size,
  });

  get #size(): number {
    return Number(/([\d.]+)px/.exec(this.font)?.[1]);
  }

  #move(step: string): void {
    this.transform += step;
  }

  #add(command: string, ...numbers: number[]): void {
    this.#path += command + rounded(...numbers);
  }

  #box(box: Parameters<SvgContext["rect"]>): this {
    this.beginPath();
    this.rect(...box);
    return this;
  }

  #mark(start: string, end: string): void {
    const [opacity, transform] = [
      this.globalAlpha < 1 ? ` opacity="${this.globalAlpha}"` : "",
      this.transform && ` transform="${this.transform}"`,
    ];
    if (this.globalAlpha > 0) this.#marks.push(`<${start}${opacity}${transform}${end}`);
  }
}
