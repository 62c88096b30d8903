import { init, phutball } from "minorant";
import { enforcePolicy } from "./figure.js";
import { expect, test } from "./phutball.js";

const SEVEN = { position: "7x7 up ball D4", limits: "1,2,1" };

test("widening reports each order, and leaves the game where it was", async ({ pitch }) => {
  await pitch.search();
  await pitch.winsAtOrder(2);
  await expect(pitch.element.locator(".orders tbody tr")).toHaveText([/1\s+ruled out/, /2\s+win/]);
  await pitch.open("Limits tried");
  await expect(pitch.element.locator(".trials tbody tr")).toHaveText([
    /\(∞,∞,1\)\s*likely moves\s+unsettled/,
    /\(∞,∞,∞\)\s*proof numbers\s+win/,
  ]);
  await pitch.press("Try to defend");
  await pitch.shows("9x9 up ball E5");
  await pitch.press("Back to the game");
  await pitch.click("A2");
  await expect(pitch.status).toHaveCount(0);
  await expect(pitch.element.getByRole("tab")).toHaveCount(0);
});

test("win, no win and stopped differ in words and in sign", async ({ pitch }) => {
  const sign = () => pitch.status.locator("path").getAttribute("d");
  const signs = new Set();
  await pitch.search(SEVEN);
  await expect(pitch.status).toContainText("Up wins");
  signs.add(await sign());
  await pitch.choose("Preset", "λ1");
  await pitch.search();
  await expect(pitch.status).toContainText("No win within these limits. Every line within (∞,∞) fails.");
  signs.add(await sign());
  await pitch.open("Search options");
  await pitch.choose("Node budget", "10,000");
  await pitch.search({ position: "15x19 up ball H10", limits: null });
  await expect(pitch.status).toContainText("Stopped without a verdict. The node budget is spent.");
  signs.add(await sign());
  expect(signs.size).toBe(3);
});

test("typed limits and switches reach the engine, and bad limits start nothing", async ({ pitch }) => {
  await pitch.set({ position: SEVEN.position });
  await pitch.element.getByLabel("Limits").fill("1,-2");
  await pitch.press("Search");
  await expect(pitch.alert).toContainText('order 1 has "-2"');
  await expect(pitch.status).toHaveCount(0);

  await pitch.element.getByLabel("Limits").fill("inf, ∞, 1");
  await pitch.open("Search options");
  await pitch.element.getByLabel("relevancy zone").uncheck();
  await expect(pitch.element).toHaveAttribute("without", "zones");
  await pitch.search();
  await pitch.tab("The search");
  await init();
  const { nodes } = phutball.search(SEVEN.position, { limits: [Infinity, Infinity, 1], zones: false });
  await expect(pitch.element.locator(".orders tfoot td")).toHaveText(nodes.toLocaleString("en"));
  await pitch.element.getByLabel("Check the proof").check();
  await pitch.search();
  await expect(pitch.status).toContainText("The checker replayed it");
});

test("a proof is walked by pointer and by keyboard", async ({ page, pitch }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await pitch.search(SEVEN);
  await expect(pitch.caption).toContainText(/D[56] is a threat: if Down did nothing, Up would force a win/);
  await pitch.leave();
  const game = await pitch.pixels();
  await pitch.defences.last().click();
  await expect(pitch.spoken).toHaveText(/\w+ is a threat: if Down did nothing, Up would win with/);
  expect(await pitch.pixels()).not.toBe(game);

  await pitch.defences.last().press("Enter");
  await expect(pitch.caption).toHaveText(/D4-\S+ takes the ball to Up’s goal/);
  await pitch.press("Step back");
  await expect(pitch.caption).toContainText("Suppose that Down passes.");
  await pitch.leave();
  expect(await pitch.pixels()).toBe(game);
});

test("the list leads to every defence, and each one can be played", async ({ pitch }) => {
  await pitch.search(SEVEN);
  await pitch.choose("Speed", "16×");
  await expect(pitch.caption).toContainText("Can you stop it?");
  const lines = new Set();
  const playEach = async () => {
    for (const defence of await pitch.defences.all()) {
      const goesOn = (await defence.innerText()).includes("another threat");
      await defence.press("Enter");
      await expect(pitch.caption).toContainText(goesOn ? "Can you stop it?" : /takes the ball|ends the game/);
      const line = await pitch.element.evaluate(({ proof, proofPly }) => `${proof} ${proofPly}`);
      expect(lines).not.toContain(line);
      lines.add(line);
      if (!goesOn) continue;
      await playEach();
      await pitch.element.getByRole("button", { name: "‹ Back to" }).press("Enter");
    }
  };
  await playEach();
  expect(lines.size).toBeGreaterThan(20);
  await expect(pitch.alert).toHaveCount(0);
});

test("a long list of defences comes a page at a time", async ({ pitch }) => {
  await pitch.search({ position: "9x9 up ball E7", limits: "1,1", without: "zones" });
  // There are a jump and 79 placements. The pass is always listed.
  await expect(pitch.defences).toHaveCount(40 + 1);
  await pitch.press("40 more…");
  await expect(pitch.defences).toHaveCount(80 + 1);
});

test("the board moves to a chosen step, unless the reader prefers reduced motion", async ({
  page,
  pitch,
}) => {
  await pitch.search(SEVEN);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const animates = async (name) => {
    await pitch.press(name);
    const first = await pitch.pixels();
    await page.clock.runFor(2000);
    return first !== (await pitch.pixels());
  };
  await animates("Try to defend");
  expect(await animates("Step forward")).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animates("Step forward")).toBe(false);
});

test("Try to defend answers a man outside the zone, a jump and an own goal", async ({ pitch }) => {
  await pitch.search({ position: "5x5 up ball C3 men B3", limits: "1,1" });
  await pitch.press("Try to defend");
  await expect(pitch.element.getByRole("application")).toBeFocused();
  await pitch.click("E1");
  await expect(pitch.caption).toContainText("Down tries E1, which is outside the zone");
  await expect(pitch.caption).toContainText(/C3-\w+ takes the ball/);

  await pitch.search({ position: "5x5 up ball C3" });
  await pitch.press("Try to defend");
  await pitch.click("C4");
  await expect(pitch.alert).toContainText("C4 is occupied");
  await pitch.play("C3-C5");
  await expect(pitch.caption).toContainText("Down tries C3-C5, which ends the game in Up’s favour.");

  await pitch.search({ position: "9x9 up ball E5", limits: null });
  await pitch.press("Try to defend");
  await pitch.play("E5-E7");
  await expect(pitch.caption).toContainText("Down tries E5-E7.");
  await expect(pitch.caption).toContainText(/\w+ is a threat: if Down did nothing, Up would win with/);
});

test("the comparison gives each method's own cost, and goes when the position changes", async ({ pitch }) => {
  const position = "7x9 up ball G6 men E5 E7 D9";
  await pitch.set({ position, limits: "1,1,1" });
  await pitch.open("Compare methods");
  await pitch.press("Compare");
  await expect(pitch.spoken).toHaveText("The comparison is complete.");
  await init();
  const plain = { selection: false, bound: false, zones: false, table: false };
  const switches = Object.keys(plain).map((name) => ({ [name]: false }));
  const byOrders = [{}, { moves: "path" }, ...switches, plain].map((options) => ({
    ...options,
    widening: "orders",
  }));
  const expected = [{}, ...byOrders].map((options) => {
    const { verdict, nodes } = phutball.search(position, { limits: [1, 1, 1], ...options });
    return new RegExp(`\\s${verdict.replace("-", " ")}\\s+${nodes.toLocaleString("en")}\\s`);
  });
  const rows = pitch.element.locator(".comparison tbody tr");
  await expect(rows).toHaveText([...expected, /Alpha-beta, 3 moves deep\s+win/]);
  await pitch.click("A2");
  await expect(rows).toHaveCount(0);
});

test("it works under a policy that forbids inline styles and eval", async ({ page, pitch }) => {
  const violations = await enforcePolicy(page);
  await pitch.search(SEVEN);
  await pitch.press("Try to defend");
  await pitch.open("Compare methods");
  await pitch.press("Compare");
  await expect(pitch.element.locator(".bar .mark").first()).toBeVisible();
  expect(await violations()).toEqual([]);
});
