// What Search finds is played on the board.

import { init, phutball } from "minorant";
import { Goban } from "./go.js";
import { expect, test } from "./phutball.js";

const CHAIN = "7x9 up ball D5 men D6 C7";
const summary = ({ element }) => element.locator(".figure p.unseen");
const nodes = ({ element }, kind) => element.locator(`.proof-tree .node.${kind}`);

test.describe("with Search and nothing else", () => {
  test("the ball reaches the goal, and the game stays as it was", async ({ pitch }) => {
    await pitch.search({ panels: "board button" });
    await expect(pitch.caption).toContainText(/\w+ is a threat: if Down did nothing, Up would force a win/);
    await pitch.press("Play");
    await expect(pitch.caption).toContainText(/Down tries/);
    await pitch.choose("Speed", "16×");
    await expect(summary(pitch)).toContainText(/Ball at [A-J](9|10)\b/);
    await expect(pitch.caption).toContainText("Up wins");
    await pitch.shows("9x9 up ball E5");
  });

  test("the chain comes off", async ({ page, figure: _ }) => {
    const goban = new Goban(page.locator("minorant-go"));
    await expect(summary(goban)).toContainText("C3");
    const position = await goban.position();
    await goban.search({ panels: "board button" });
    await goban.choose("Speed", "16×");
    await expect(goban.caption).toContainText("Can you stop it?");
    await goban.press("Play");
    await expect(goban.caption).toContainText(/captures/);
    await expect(summary(goban)).not.toContainText("C3");
    await goban.shows(position);
  });
});

test("the reader plays a defence, and the game goes on from the proof", async ({ pitch }) => {
  await pitch.search({ position: CHAIN });
  await expect(pitch.caption).toContainText("D8 is a threat: if Down did nothing, Up would win with");
  await pitch.click("D9");
  await expect(pitch.caption).toContainText("Down tries D9.");
  await expect(pitch.caption).toContainText("D5-D7-D10");
  await expect(summary(pitch)).toContainText("Ball at D10");
  await pitch.shows(CHAIN);
});

test("a click just after a defence tries another in its place", async ({ pitch }) => {
  await pitch.set({ position: CHAIN });
  await pitch.set({ proof: "D8 D5-D7-B7" });
  await expect(pitch.caption).toContainText("Down tries D5-D7-B7.");
  await pitch.click("A2");
  await expect(pitch.caption).toContainText("Down tries A2, which is outside the zone");
  await expect(summary(pitch)).toContainText("Ball at D9");
});

test("the tree tells the sides apart, groups defences, and lights the line", async ({ pitch }) => {
  await pitch.set({ position: "7x7 up ball D4", limits: "1,2,1" });
  await pitch.set({ proof: "D5" });
  await pitch.tab("Proof");
  await expect(nodes(pitch, "attacker.current")).toContainText("D5");
  await expect(nodes(pitch, "lit")).toHaveCount(1);
  await expect(pitch.element.locator(".proof-tree text.threat").first()).toContainText("threat: E7");
  const group = nodes(pitch, "defender:not(.line)").filter({ hasText: "+" }).first();
  const defence = await group.locator("title").textContent();
  await group.click();
  await expect(pitch.caption).toContainText(`Down tries ${defence}.`);
  await expect(nodes(pitch, "lit")).toHaveCount(2);
});

test("no node of the 9x9's tree covers another, or leaves the picture", async ({ pitch }) => {
  await pitch.search();
  await pitch.tab("Proof");
  const { boxes, width } = await pitch.element.locator(".proof-tree svg").evaluate((svg) => ({
    width: svg.viewBox.baseVal.width,
    boxes: [...svg.querySelectorAll("rect, text.threat")].map((part) => {
      const { x, y, width, height } = part.getBBox();
      return [x, y, x + width, y + height];
    }),
  }));
  expect(boxes.length).toBeGreaterThan(20);
  const meet = (a, b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
  expect(boxes.filter((a) => a[0] < 0 || a[2] > width || boxes.some((b) => meet(a, b)))).toEqual([]);
});

test("no win shows the most promising threat, and the defence that beats it", async ({ pitch }) => {
  await pitch.search({ position: CHAIN, limits: "1,1" });
  await expect(pitch.status).toContainText("The most promising threat is");
  const [, threat, defence] = (await pitch.status.innerText()).match(
    /threat is (\S+), but Down answers (\S+)\./,
  );
  await expect(pitch.caption).toContainText(`Down answers ${defence}, and Up has no win left within (1).`);
  await init();
  const after = phutball.play(CHAIN, threat);
  const ends = [after.replace("down", "up"), phutball.play(after, defence)];
  expect(ends.map((position) => phutball.search(position, { limits: [1] }).verdict)).toEqual([
    "win",
    "no-win",
  ]);

  await pitch.search({ position: "15x19 up ball H10" });
  await expect(pitch.status).toContainText("The bound shows it without trying a move");
});

test("the stepper lights its pseudocode, and steps over a threat's check", async ({ pitch }) => {
  await pitch.set({ position: "5x5 up ball C3", limits: "1,1", panels: "search" });
  const [line, sentence] = [".code [aria-current]", ".sentence"].map((part) => pitch.element.locator(part));
  await expect(line).toContainText("wins(start, limits)");
  await expect(pitch.button("Step over")).toBeDisabled();
  while ((await sentence.getAttribute("data-kind")) !== "passed") await pitch.press("Step forward");
  await expect(line).toContainText("after a pass");
  await pitch.press("Step over");
  await expect(sentence).toHaveAttribute("data-kind", "checked");
  await expect(line).toContainText("if not threat");
});

test("the rules are one click from the board", async ({ pitch }) => {
  await pitch.open("Rules");
  const rules = pitch.element.locator(".rules");
  for (const rule of [/eight directions/, /belong to nobody/, /sides/])
    await expect(rules).toContainText(rule);
  const place = () => rules.locator(".ball").evaluate((ball) => getComputedStyle(ball).translate);
  const first = await place();
  await expect.poll(place).not.toBe(first);
});

test("the exercise explains its ending, and offers a longer search", async ({ pitch }) => {
  await pitch.set({ position: "5x5 up ball C3", limits: "1,1", panels: "exercise" });
  const panel = pitch.element.locator("[data-panel=exercise]");
  // The board takes moves only once the search has found that there is a win.
  await expect(panel.locator(".task")).toBeVisible();
  await pitch.click("C4", panel.locator("canvas"));
  await expect(panel).toContainText("Down defends with C5");
  await pitch.click("C3 C6 C6", panel.locator("canvas"));
  await expect(panel).toContainText(/Solved\..*C3-C6/s);

  await pitch.set({ position: "9x9 up ball E5", limits: null, maxNodes: 2000 });
  await expect(panel).toContainText("budget");
  await pitch.press("Search longer");
  await expect(panel.locator(".task")).toBeVisible();
});
