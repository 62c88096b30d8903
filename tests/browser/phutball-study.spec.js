import { init, phutball } from "minorant";
import { expect, test } from "./phutball.js";

const SEVEN = { position: "7x7 up ball D4", limits: "1,2,1" };
const part = (pitch, selector) => pitch.element.locator(`[data-panel] ${selector}`);

test.use({ reducedMotion: "reduce" });
test.beforeAll(() => init());

test("stepping back restores each step, which the step attribute mirrors", async ({ pitch }) => {
  await pitch.set({ ...SEVEN, panels: "search", step: 12 });
  await expect(part(pitch, ".line")).toBeVisible();
  const state = async () => {
    await pitch.element.evaluate(() => new Promise(requestAnimationFrame));
    return [await part(pitch, ".screen").innerText(), await pitch.pixels()];
  };
  const states = [];
  for (let i = 0; i < 12; i++) {
    states.push(await state());
    await pitch.press("Step forward");
  }
  await expect(pitch.element).toHaveAttribute("step", "24");
  expect(new Set(states.map(([, pixels]) => pixels)).size).toBeGreaterThan(2);
  while (states.length > 0) {
    await pitch.press("Step back");
    expect(await state()).toEqual(states.pop());
  }
  await pitch.shows(SEVEN.position);
  await pitch.set({ limits: "1,1,1" });
  await expect(part(pitch, ".sentence")).toHaveText("Order 2: can Up win within the limits (1,1,1)?");
});

test("the search widens, and runs on past what it recorded to the package's count", async ({ pitch }) => {
  await pitch.set({ position: "9x9 up ball E5", panels: "search" });
  await pitch.press("Next order");
  await expect(part(pitch, ".sentence")).toContainText("Order 2");
  await pitch.set({ position: "15x19 up ball H10", maxNodes: 200_000 });
  await expect(part(pitch, ".sentence")).toContainText("Order 1");
  await pitch.press("Run to the end");
  await expect(pitch.status).toContainText("The node budget is spent");
  await expect(part(pitch, "dd").first()).toHaveText("200,000");
  await expect(part(pitch, ".screen")).toContainText("Only the first");
  await pitch.set(SEVEN);
  await pitch.press("Run to the end");
  await expect(pitch.status).toContainText("Up wins");
  const { nodes } = phutball.search(SEVEN.position, { limits: SEVEN.limits, widening: "orders" });
  await expect(part(pitch, "dd").first()).toHaveText(nodes.toLocaleString("en"));
});

async function followHints(pitch) {
  while (await part(pitch, ".task").isVisible()) {
    await pitch.press("Hint");
    await pitch.play((await pitch.status.innerText()).trim().split(" ")[0]);
    await expect(pitch.status).toContainText(/Right|Solved/);
  }
  await expect(pitch.status).toContainText(/Solved\.\s+\S+ takes the ball to Up’s goal/);
}

test("the exercise explains wrong moves, takes any winning one, and defends to the end", async ({
  pitch,
}) => {
  await pitch.set({ ...SEVEN, panels: "exercise" });
  const attempt = async (move, outcome) => {
    await expect(part(pitch, ".task")).toContainText("(1,2,1)");
    await pitch.play(move);
    await expect(pitch.status).toContainText(outcome);
  };
  for (const [move, outcome] of [
    ["A1", "A1 is no threat"],
    ["C5", /C5 is a threat, but Down answers [A-G]\d/],
    ["D6", "Right: D6"],
  ]) {
    await attempt(move, outcome);
    await pitch.press("Try again");
  }
  await attempt("D5", "Right: D5");
  await expect(part(pitch, ".task")).toContainText("(1,2)");
  await followHints(pitch);
  await pitch.shows(SEVEN.position);
  await pitch.set({ limits: "1,1,1" });
  await expect(pitch.status).toContainText("no win to find");
});

test("a seed always gives the same won position, in either language", async ({ pitch, page }) => {
  const drawn = async (seed) => {
    await pitch.set({ position: "7x9 up ball D5", panels: "exercise", seed });
    await expect(part(pitch, ".task")).toBeVisible();
    return part(pitch, "#puzzle").textContent();
  };
  const first = await drawn(1);
  expect(await drawn(2)).not.toBe(first);
  expect(await drawn(1)).toBe(first);
  await followHints(pitch);
  await pitch.press("Another position");
  await expect(pitch.element).not.toHaveAttribute("seed", "1");

  await page.goto("/embed.html?minorant=1&element=phutball&panels=exercise&seed=1&lang=fr");
  await expect(part(pitch, ".task")).toContainText("Jouez un coup");
  const points = (text) => text.match(/[A-G]\d/g);
  expect(points(first).length).toBeGreaterThan(1);
  expect(points(await part(pitch, "#puzzle").textContent())).toEqual(points(first));
});

test("a proof with no controls is searched unasked", async ({ pitch }) => {
  await pitch.set({ ...SEVEN, panels: "board proof" });
  await expect(pitch.element.locator(".defences")).toBeVisible();
  await expect(pitch.button("Search")).toHaveCount(0);
  await expect(pitch.element.locator("[data-panel]")).toHaveCount(0);
  for (const [name, bad, good] of [
    ["maxNodes", -1, 1e6],
    ["maxSeconds", 0, 10],
    ["seed", 1.5, 1],
    ["step", -1, 0],
  ]) {
    await pitch.set({ [name]: bad });
    await expect(pitch.alert).toContainText(String(bad));
    await pitch.set({ [name]: good });
    await expect(pitch.status).toContainText("Up wins");
    await expect(pitch.alert).toHaveCount(0);
  }
});
