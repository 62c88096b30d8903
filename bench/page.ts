// Solve, pressed in a new page, whose workers have no table yet. Times are wall-clock.
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { ensureChromium, findChromium } from "../scripts/lib/chromium.ts";
import type { Instance } from "./instances.ts";

export interface Reader {
  /** The cores that the browser owns up to. By default, all. */
  cores?: number;
  /** Whether the reader agrees to more memory when asked. */
  agrees?: boolean;
}

interface Peak {
  bytes: number;
  workers: number;
}
declare const peak: Peak;

export async function withChromium(work: (browser: Browser) => Promise<void>): Promise<void> {
  ensureChromium();
  const browser = await chromium.launch({ executablePath: findChromium() ?? "" });
  try {
    await work(browser);
  } finally {
    await browser.close();
  }
}

/** Runs in the page. It notes the most wasm memory that the page and its workers hold at once. */
function watch({ cores }: Reader): void {
  if (cores) Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  const [peak, held] = [{ bytes: 0, workers: 0 }, new Map<Worker, number>()];
  let own: WebAssembly.Memory | undefined;
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports) {
      const instance = await instantiate(module, imports);
      own = instance.exports.memory as WebAssembly.Memory;
      return instance;
    },
  });
  class Watched extends Worker {
    constructor(url: string) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        held.set(this, data.bytes ?? 0);
        const bytes = [...held.values()].reduce((a, b) => a + b, own?.buffer.byteLength ?? Number.NaN);
        Object.assign(peak, {
          bytes: Math.max(peak.bytes, bytes),
          workers: Math.max(peak.workers, held.size),
        });
      });
    }
    override terminate(): void {
      held.delete(this);
      super.terminate();
    }
  }
  Object.assign(window, { Worker: Watched, peak });
}

/** From the click to the answer on screen, which must be the instance's length if it has one. */
export async function solveInPage(browser: Browser, { board, goal, length }: Instance, reader: Reader = {}) {
  const page = await browser.newPage();
  // tsx names each function with a helper, which the page lacks.
  await page.addInitScript("window.__name = (it) => it");
  await page.addInitScript(watch, reader);
  await page.goto(pathToFileURL("www/games/taquin.html").href);
  const element = page.locator("minorant-taquin").first();
  await element.evaluate((element, values) => void Object.assign(element, values), { board, goal });
  const solve = element.getByRole("button", { name: "Solve", exact: true });
  const { answer, ...measured } = await solve.evaluate(async (button, { agrees }) => {
    const [start, root] = [performance.now(), button.getRootNode() as ShadowRoot];
    (button as HTMLElement).click();
    for (let time = 0; ; time = (performance.now() - start) / 1000) {
      const proved = root.querySelector(".status .proved");
      if (proved) return { time, answer: proved.textContent, ...peak };
      const offers = root.querySelectorAll<HTMLElement>(".offer button");
      if (agrees) [...offers].find(({ textContent }) => textContent.includes("1 GB"))?.click();
      await new Promise((resolve) => setTimeout(resolve, time < 2 ? 2 : 100));
    }
  }, reader);
  await page.close();
  const found = Number(/(\d+) moves/.exec(answer ?? "")?.[1]);
  if (found !== (length ?? found)) throw new Error(`${board}: the page says "${answer}"`);
  return { length: found, ...measured };
}

/** The seconds from a click on Search to the win of one of Phutball's examples, with the checker. */
export async function searchInPage(browser: Browser, example: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL("www/games/phutball.html").href);
  const element = page.locator("minorant-phutball");
  await element.locator("canvas").first().waitFor();
  await element.evaluate(
    (element, example) => void Object.assign(element, { example, check: true }),
    example,
  );
  const start = performance.now();
  await element.getByRole("button", { name: "Search", exact: true }).click();
  await element.locator(".status[data-state=win]").waitFor({ timeout: 600_000 });
  return (performance.now() - start) / 1000;
}
