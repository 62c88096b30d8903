// Many elements on one page: what they share, when they start, and what they give back.

import { GOAL_3, HARDEST_3, REVERSED_5 } from "./figure.js";
import {
  EASY,
  expect,
  isPainted,
  PHUTBALL,
  phutballIn,
  SCRIPT,
  TAQUIN,
  taquinIn,
  test,
  WON,
} from "./host.js";

const ENDLESS = `<minorant-taquin board="${REVERSED_5}"></minorant-taquin>`;
const FAR_BELOW = '<div style="height: 3000px"></div>';
const UNASKED = `<minorant-taquin board="867254301" panels="board search"></minorant-taquin>
  <minorant-phutball position="${WON}" panels="board proof"></minorant-phutball>`;

test("twenty elements share one module and a few workers, and give everything back", async ({
  page,
  visit,
}) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => ++window.compiled && compile(bytes);
  });
  await visit(`${SCRIPT}<div id="notes">${(TAQUIN + PHUTBALL).repeat(10)}</div>`);
  await expect(page.locator(".board")).toHaveCount(20);
  // Locators would hold on to the elements, so the page does the pressing and the reading.
  await page.evaluate(() => {
    window.figures = [...document.querySelector("#notes").children].map((element) => new WeakRef(element));
    for (const figure of window.figures) figure.deref().shadowRoot.querySelector("button.primary").click();
  });
  await page.waitForFunction(() =>
    window.figures.every((figure) => /Optimal solution|Up wins/.test(figure.deref().shadowRoot.textContent)),
  );
  expect(await page.evaluate(() => window.compiled)).toBe(1);
  expect([2, 3]).toContain(page.workers().length);

  await page.evaluate(() => document.querySelector("#notes").remove());
  await expect.poll(() => page.workers().length).toBe(0);
  const survivors = async () => {
    await page.requestGC();
    return page.evaluate(() => window.figures.filter((figure) => figure.deref()).length);
  };
  await expect.poll(survivors).toBe(0);
});

test("an unseen element reads back, but neither paints nor searches", async ({ page, visit }) => {
  await visit(SCRIPT + FAR_BELOW + UNASKED);
  const [figure, pitch] = [taquinIn(page), phutballIn(page)];
  await figure.shows(HARDEST_3);
  await pitch.shows(WON);
  expect(await pitch.canvas.evaluate(isPainted)).toBe(false);
  expect(page.workers()).toEqual([]);
  await pitch.element.scrollIntoViewIfNeeded();
  await expect(pitch.status).toContainText("Up wins");
  expect(await pitch.canvas.evaluate(isPainted)).toBe(true);
});

test("a dark page prints its unseen elements in black, searches included", async ({ page, visit }) => {
  await visit(`<style>html { color: #eee; background: #111 }</style>${SCRIPT}${FAR_BELOW}${UNASKED}`);
  const [figure, pitch] = [taquinIn(page), phutballIn(page)];
  await figure.shows(HARDEST_3);
  await page.evaluate(() => {
    const [taquin, phutball] = [...document.querySelectorAll("[panels]")].map(
      (element) => element.shadowRoot,
    );
    const read = () => {
      const canvas = taquin.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      window.printed = {
        blackOnWhite: [0xff000000, 0xffffffff].every((colour) => pixels.includes(colour)),
        tree: Boolean(taquin.querySelector(".tree canvas")),
        verdict: phutball.querySelector(".status").dataset.state,
      };
    };
    addEventListener("beforeprint", read);
  });
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toEqual({
    blackOnWhite: true,
    tree: true,
    verdict: "win",
  });
  await expect(pitch.element.locator(".frame")).toHaveCSS("color-scheme", "dark");
});

test("a long search blocks no short one, and Stop stops only its own", async ({ page, visit }) => {
  await visit(SCRIPT + ENDLESS + ENDLESS + TAQUIN);
  const [first, second, short] = [0, 1, 2].map((index) => taquinIn(page, index));
  for (const figure of [first, second, short]) await figure.press("Solve");
  await short.shows(GOAL_3);
  await first.press("Stop");
  await expect(first.status).toContainText("Stopped");
  const facts = second.element.locator(".facts");
  await expect(facts).not.toHaveText(await facts.textContent());
  await expect(second.status).toContainText("Searching");
  expect(page.workers()).toHaveLength(1);
});

test("a search survives a move, and a game survives hiding and re-insertion", async ({ page, visit }) => {
  await visit(SCRIPT + ENDLESS);
  const figure = taquinIn(page);
  await figure.press("Solve");
  await figure.element.evaluate((element) => document.body.append(element));
  await expect(figure.element).toContainText(/Nodes generated\s*[1-9]/);
  await expect(figure.status).toContainText("Searching");

  const element = await figure.element.elementHandle();
  await element.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await element.evaluate((element) => document.body.append(Object.assign(element, { hidden: true })));
  await figure.shows(REVERSED_5);
  await figure.set({ board: EASY });
  await figure.set({ hidden: false });
  await expect.poll(() => figure.canvas.evaluate(isPainted)).toBe(true);
  await figure.press("Solve");
  await figure.shows(GOAL_3);
});

test("searches that start unasked start again after a removal", async ({ page, visit }) => {
  await visit(`${SCRIPT}${FAR_BELOW}<div id="notes">${UNASKED}</div>`);
  await taquinIn(page).shows(HARDEST_3);
  const notes = await page.locator("#notes").elementHandle();
  await notes.evaluate((element) => element.remove());
  await notes.evaluate((element) => document.body.prepend(element));
  await expect(page.locator(".tree canvas")).toBeVisible();
  await phutballIn(page).element.scrollIntoViewIfNeeded();
  await expect(phutballIn(page).status).toContainText("Up wins");
});

test("a crashed worker is replaced, and the board is kept", async ({ page, visit }) => {
  await visit(SCRIPT + ENDLESS);
  const figure = taquinIn(page);
  await figure.press("Solve");
  await expect(figure.element).toContainText("Nodes generated");
  await page.workers()[0].evaluate(() => {
    setTimeout(() => {
      throw new Error("out of memory");
    }, 100);
  });
  await expect(figure.alert).toHaveText(/crashed.*out of memory/);
  await figure.shows(REVERSED_5);
  await figure.set({ board: EASY });
  await figure.press("Solve");
  await figure.shows(GOAL_3);
  expect(page.workers()).toHaveLength(1);
});
