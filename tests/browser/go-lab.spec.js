import { violations } from "./axe.js";
import { expect, SCRIPT, test } from "./host.js";
import { Lab } from "./lab.js";

async function open({ page, visit }, attributes) {
  await visit(`${SCRIPT}<minorant-go ${attributes}></minorant-go>`);
  return new Lab(page.locator("minorant-go"));
}

test("Go's starters find every capture, except the one that misses the net", async ({ page, visit }) => {
  const lab = await open({ page, visit }, 'example="net" open="lab"');
  await lab.press("Run");
  await expect(lab.verdict).toContainText(/find all 3 wins.*saved/s);
  await lab.choose("Start from", "The liberties only");
  await lab.press("Run");
  await expect(lab.verdict).toContainText(/find 2 of the 3 wins.*among your moves only/s);
  await expect(lab.element.getByRole("row", { name: /A net/ })).toContainText("missed");
  await expect(lab.element.locator(".lab")).toContainText("The full search wins with D4, at order 2");
  expect(await violations(page)).toEqual([]);

  await lab.element.getByLabel("Use my moves in Search").check();
  await lab.press("Search");
  await expect(lab.status.first()).toContainText("among your moves only");

  await lab.choose("Start from", "Liberties and their neighbours");
  await lab.press("Run");
  await expect(lab.verdict).toContainText(/find all 3 wins.*saved/s);
});

test("the reader's code can call Go's helpers, and may return only legal moves", async ({ page, visit }) => {
  const lab = await open({ page, visit }, 'panels="lab"');
  await lab.run(`function moves(position) {
    const atari = go.play(position, "D3");
    const points = [go.neighbours(position, "J9"), go.liberties(go.pass(atari))];
    throw points.join(" and ");
  }`);
  await expect(lab.alert).toContainText("H9,J8 and C4");
  await lab.run("const moves = go.chain;");
  await expect(lab.alert).toContainText('moves returned "C3", which is not a legal move');
});
