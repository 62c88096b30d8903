// Keys, touch, themes and bad attributes, as the page around an element meets them.

import { bothWork, EASY, expect, PHUTBALL, SCRIPT, TAQUIN, taquinIn, test, WON } from "./host.js";

test("keys act only on the element in focus, and do not reach the page", async ({ page, visit }) => {
  await visit(SCRIPT + TAQUIN + TAQUIN + PHUTBALL);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ key }) => window.heard.push(key));
  });
  await page.keyboard.press("ArrowLeft");
  const figure = taquinIn(page);
  for (const target of [
    figure.element.getByRole("application"),
    figure.button("Stop"),
    page.getByRole("application").last(),
  ]) {
    await target.press("ArrowLeft");
  }
  await figure.shows("1 2 3/4 5 6/7 8 0");
  await taquinIn(page, 1).shows(EASY);
  expect(await page.evaluate(() => window.heard)).toEqual(["ArrowLeft"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 700 } });

  test("a swipe over any canvas scrolls the page", async ({ page, visit, context }) => {
    const tree = `<minorant-taquin board="${EASY}" panels="board search"></minorant-taquin>`;
    await visit(`${SCRIPT}${tree}${PHUTBALL}<div style="height: 3000px"></div>`);
    await expect(page.locator("canvas")).toHaveCount(3);
    const session = await context.newCDPSession(page);
    for (const canvas of await page.locator("canvas").all()) {
      await canvas.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const box = await canvas.boundingBox();
      const before = await page.evaluate(() => scrollY);
      const touch = (type, rise) => {
        const touchPoints = type === "touchEnd" ? [] : [{ x: box.x + 50, y: box.y + box.height / 2 - rise }];
        return session.send("Input.dispatchTouchEvent", { type, touchPoints });
      };
      await touch("touchStart", 0);
      for (const rise of [30, 60, 90]) await touch("touchMove", rise);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 30);
      await touch("touchEnd", 0);
    }
    await taquinIn(page).shows(EASY);
  });
});

const NIGHT = "<style>.night { color: #eee; background: #111 }</style>";

async function hasScheme(figure, scheme) {
  await expect(figure.element.locator(".frame")).toHaveCSS("color-scheme", scheme);
  await figure.looks(scheme);
}

test("the theme follows the host, unless the attribute overrides it", async ({ page, visit }) => {
  await visit(NIGHT + SCRIPT + TAQUIN);
  const figure = taquinIn(page);
  const looks = (scheme) => hasScheme(figure, scheme);
  const toggleHost = () => page.evaluate(() => document.body.classList.toggle("night"));
  await looks("light");
  await toggleHost();
  await looks("dark");
  await figure.set({ theme: "light" });
  await looks("light");
  await figure.set({ theme: "auto" });
  await looks("dark");
  await figure.set({ hidden: true });
  await toggleHost();
  await figure.set({ hidden: false });
  await looks("light");
  await figure.set({ theme: "dark" });
  await looks("dark");
});

// Each list runs between two frames, so no observer sees the figure leave or come back.
for (const steps of [
  ["hidden", "theme", "hidden"],
  ["theme", "hidden", "hidden"],
  ["folded", "theme", "folded"],
  ["theme", "folded", "folded"],
  ["theme", "theme", "theme"],
]) {
  test(`the theme follows a host that toggles at once: ${steps.join(", ")}`, async ({ page, visit }) => {
    await visit(`${NIGHT}${SCRIPT}<details open>${TAQUIN}</details>`);
    const figure = taquinIn(page);
    await figure.shows(EASY);
    for (const scheme of ["dark", "light"]) {
      await figure.element.evaluate(async (element, steps) => {
        const toggle = {
          hidden: () => element.toggleAttribute("hidden"),
          folded: () => element.parentElement.toggleAttribute("open"),
          theme: () => document.body.classList.toggle("night"),
        };
        // What is still due from the last change would read the colours again, and hide a fault.
        for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
        for (const step of steps) {
          toggle[step]();
          element.getBoundingClientRect();
        }
      }, steps);
      await hasScheme(figure, scheme);
    }
  });
}

test("each bad attribute shows its cause, and the other elements work", async ({ page, visit }) => {
  const cases = [
    ['theme="sepia"', /"sepia" is not a value of theme/],
    ['step="-1"', /whole number, 0 or more, not -1/],
    ['step="1.5"', /not 1\.5/],
    ['step="<b>two"', /not <b>two/],
    ['step="9999" panels="search"', /There is no step 9999/],
  ];
  const games = [
    ["taquin", `board="${EASY}"`],
    ["phutball", `position="${WON}"`],
  ];
  const broken = games.flatMap(([game, start]) =>
    cases.map(([attributes]) => `<minorant-${game} class="bad" ${start} ${attributes}></minorant-${game}>`),
  );
  await visit(SCRIPT + TAQUIN + PHUTBALL + broken.join(""));
  await bothWork(page);
  for (const index of broken.keys()) {
    const element = page.locator(".bad").nth(index);
    await element.scrollIntoViewIfNeeded();
    await expect(element.getByRole("alert")).toHaveText(cases[index % cases.length][1]);
    await element.evaluate((element) => Object.assign(element, { theme: "auto", step: 1 }));
    await expect(element.getByRole("alert")).toHaveCount(0);
  }
});
