import { expect, SCRIPT, taquinIn, test } from "./host.js";

const BOARD = 'board="2 8 3/1 6 4/7 0 5" goal="snail"';
const SEVEN = 'position="7x7 up ball D4" limits="1,2,1"';
const DECK = `<style>h1 { display: none } body { margin: 0 } main { height: 100vh }</style>
  <script>turns = []; addEventListener("keydown", ({ key }) => turns.push(key))</script>`;
const slide = (tag, attributes) =>
  `${DECK}${SCRIPT}<minorant-${tag} layout="slide" ${attributes}></minorant-${tag}>`;
const fontSize = (page) =>
  page.locator(".frame").evaluate((frame) => Number.parseFloat(getComputedStyle(frame).fontSize));

for (const [tag, attributes, shown] of [
  ["taquin", `${BOARD} asked="solve"`, ".board, .playback, .costs"],
  [
    "taquin",
    `${BOARD} panels="search" algorithm="a-star" step="14"`,
    ".tree, .code, .lists, .sentence, .playback",
  ],
  ["taquin", `${BOARD} panels="compare" asked="comparison"`, "tr:nth-child(9), .bar"],
  ["taquin", `${BOARD} panels="admissibility"`, ".chart"],
  ["taquin", 'panels="exercise" exercise="a-star"', ".picture, .candidate"],
  ["taquin", `${BOARD} algorithm="a-star" heuristic="misplaced" panels="tree"`, ".tree canvas, .overview"],
  ["taquin", 'panels="lab"', "button.primary, .lab"],
  ["phutball", 'panels="lab"', "button.primary, .lab"],
  ["phutball", `${SEVEN} proof="D5"`, ".board, .status, .defences, .sentence"],
  ["phutball", `${SEVEN} panels="search" step="30"`, ".board, .code, .playback"],
  ["go", 'asked="search"', ".board, .status, .playback"],
]) {
  test(`at 1280x720, all of it is in view and large: ${tag} ${attributes}`, async ({ page, visit }) => {
    await visit(slide(tag, attributes));
    for (const part of shown.split(", "))
      await expect(page.locator(part).last()).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    expect(await fontSize(page)).toBeGreaterThan(19);
  });
}

test("a remote steps the figure, clicked or not, and at its ends turns the deck", async ({ page, visit }) => {
  await visit(slide("taquin", 'board="1 2/0 3" panels="search"'));
  const figure = taquinIn(page);
  await expect(figure.element).toContainText("Step 0 of 4");
  const press = async (keys, step, turns) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(figure.element).toHaveJSProperty("step", step);
    expect(await page.evaluate(() => window.turns.splice(0))).toEqual(turns);
  };
  await press("PageUp PageDown ArrowRight", 2, ["PageUp"]);
  await figure.press("Step back");
  await press("PageDown ArrowDown ArrowLeft", 2, []);
  await figure.element.locator("canvas").click();
  await press("ArrowRight ArrowRight ArrowRight", 4, ["ArrowRight"]);
  await figure.set({ layout: null });
  await figure.press("Step back");
  await press("PageDown", 3, ["PageDown"]);
});

test("any figure goes full screen as a slide, and comes back as it was", async ({ page, visit }) => {
  await visit(`${SCRIPT}<minorant-taquin ${BOARD} open="search options"></minorant-taquin>`);
  const figure = taquinIn(page);
  await figure.canvas.hover();
  await figure.press("Full screen");
  await expect(page.locator(".slide .code")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("details[data-panel]")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(figure.element).toHaveJSProperty("step", 1);
  await figure.press("Leave full screen");
  await expect(page.locator("details[data-panel][open]")).toHaveCount(2);
  await expect(figure.element).not.toHaveAttribute("layout");
});

test("long code and a long verdict scroll on a slide, whose text stays large enough", async ({
  page,
  visit,
}) => {
  await visit(slide("taquin", 'size="3x3" panels="lab"'));
  const figure = taquinIn(page);
  await figure.element
    .getByRole("textbox")
    .fill(`${"// A long comment.\n".repeat(80)}const h = (tiles) => tiles[0];`);
  await figure.press("Run");
  await expect(figure.status.locator("strong")).toContainText("Not admissible");
  await expect(figure.status.locator("strong")).toBeInViewport({ ratio: 1 });
  await expect(figure.button("Run")).toBeInViewport({ ratio: 1 });
  expect(await fontSize(page)).toBeGreaterThan(15);
});

test("each of the lesson's two trees fits a full screen", async ({ page }) => {
  await page.goto("/www/lessons/admissible-heuristics.html");
  for (const tree of await page.locator("#dominance minorant-taquin").all()) {
    await tree.hover();
    await tree.getByRole("button", { name: "Full screen" }).click();
    await expect(tree.locator(".slide .tree canvas")).toBeInViewport({ ratio: 0.99 });
    await tree.getByRole("button", { name: "Leave full screen" }).click();
  }
});
