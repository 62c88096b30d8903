// What only a browser can show of <minorant-graph>: drawing and typing a graph, and clicking its nodes.

import { expect, test } from "./workbench.js";

const node = (desk, name) => desk.part(`[data-node="${name}"]`);
const textOf = async (desk) => (await desk.element.evaluate(({ graph }) => graph)).replace(/; at: .*/, "");

/** The place on screen of a point of the picture, which is 600 by 380. */
const spot = (desk, x, y) =>
  desk.part("svg.map").evaluate(
    (svg, at) => {
      const point = new DOMPoint(...at).matrixTransform(svg.getScreenCTM());
      return [point.x, point.y];
    },
    [x, y],
  );

async function middleOf(locator) {
  const { x, y, width, height } = await locator.locator(".outline").boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag({ mouse }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 3 });
  await mouse.up();
}

test("a graph is drawn with the mouse, numbers are typed where they stand, and each change can be undone", async ({
  page,
  open,
}) => {
  const desk = await open("graph");
  const { mouse, keyboard } = page;
  await desk.press("Edit");
  await desk.press("New graph");
  await desk.element.getByLabel("New edges go one way").check();
  await mouse.click(...(await spot(desk, 300, 80)));
  await keyboard.type("Top\n7\n");
  await mouse.click(...(await spot(desk, 300, 300)));
  // The name that is offered will do, and a click elsewhere accepts what is being typed.
  await keyboard.type("\n2,5");
  for (const [from, to, cost] of [
    ["S", "Top", "2\n"],
    ["Top", "G", "2"],
    ["S", "A", "3\n"],
    ["A", "G", "3\n"],
  ]) {
    await drag(page, await middleOf(node(desk, from)), await middleOf(node(desk, to)));
    await keyboard.type(cost);
  }
  const drawn = "S -> Top 2; Top -> G 2; S -> A 3; A -> G 3; h: Top=7, A=2.5; start: S; goal: G";
  expect(await textOf(desk)).toBe(drawn);
  await expect(desk.part("textarea")).toHaveValue(/^S -> Top 2\nTop -> G 2\n/);
  await expect(desk.part(".verdicts")).toContainText(
    "h(Top) = 7, but the cheapest path from Top to a goal costs 2.",
  );

  await desk.part(".number").filter({ hasText: "h 7" }).click();
  await keyboard.type("-1\n");
  await expect(desk.alert).toContainText("The h of Top must be a number");
  await desk.part(".number").filter({ hasText: "h 7" }).click();
  await keyboard.type("2\n");
  await expect(desk.part(".verdicts")).toContainText("h is admissible");

  await drag(page, await middleOf(node(desk, "A")), await spot(desk, 200, 320));
  await expect(desk.element).toHaveAttribute("graph", /A=200 320/);
  await keyboard.press("Delete");
  await expect(node(desk, "A")).toHaveCount(0);
  for (let i = 0; i < 3; i++) await desk.press("Undo");
  expect(await textOf(desk)).toBe(drawn);
});

test("a graph is made by keyboard alone", async ({ page, open }) => {
  const desk = await open("graph");
  const { keyboard } = page;
  await desk.press("Edit");
  await desk.button("New graph").press("Enter");
  await desk.button("Add a node").press("Enter");
  await keyboard.type("M\n1\n");
  await desk.choose("Edge to…", "G");
  await keyboard.type("4\n");
  await node(desk, "S").press("Enter");
  await desk.choose("Edge to…", "M");
  await keyboard.type("5\n");
  expect(await textOf(desk)).toBe("M -- G 4; S -- M 5; h: M=1; start: S; goal: G");
  await node(desk, "S").press("ArrowDown");
  await expect(desk.element).toHaveAttribute("graph", /S=50 202/);
});

test("the picture follows the text, and a text with an error is neither lost nor overwritten", async ({
  page,
  open,
}) => {
  const desk = await open("graph");
  await desk.press("Edit");
  const text = desk.part("textarea");
  await text.fill("");
  await text.pressSequentially("# Mine\nX->Y 2\nY->Z -");
  await expect(desk.part("[data-node]")).toHaveText(["X", "Y", "Z"]);
  await text.pressSequentially("3");
  await expect(desk.alert).toContainText("Line 3: The cost from Y to Z is negative");
  await page.mouse.click(...(await spot(desk, 300, 40)));
  await expect(text).toHaveValue("# Mine\nX->Y 2\nY->Z -3");

  await text.fill("from,to,km\nLyon,Dijon,195\nDijon,Paris,315");
  await desk.tab("Watch");
  await expect(desk.panel).toContainText("Choose the start and the goal.");
  await desk.choose("Start", "Lyon");
  await desk.choose("Goal", "Paris");
  await desk.press("Run to the end");
  await expect(desk.part(".sentence")).toContainText("The path costs 510, and none is cheaper.");
  await expect(desk.part(".verdicts")).toContainText("No h is given for Lyon, Dijon, so it counts as 0.");
});

test("a walk has its cost so far, and Solve plays a cheapest path", async ({ open }) => {
  const desk = await open("graph");
  await node(desk, "G").click();
  await expect(desk.alert).toHaveText("No edge leads from S to G.");
  for (const name of "AC") await node(desk, name).click();
  await expect(desk.part(".costs dd")).toHaveText(["8", "3", "11"]);
  await node(desk, "G").click();
  await expect(desk.part(".status")).toHaveText(/costs 11\.\s+The cheapest path costs 10\./);
  await desk.press("Solve");
  await expect(desk.part(".status")).toHaveText(/S → B → D → G costs 10\.\s+No path is cheaper\./);
  await expect(desk.part(".costs dd")).toHaveText(["10", "0", "10"]);
});

test("Watch shows a reopening, and names the cause when there is none", async ({ open }) => {
  const desk = await open("graph");
  await desk.tab("Watch");
  await desk.choose("Examples", "An inconsistent h makes A* reopen a node");
  await desk.panel.getByRole("slider").fill("13");
  await expect(desk.part(".sentence")).toContainText("That beats the earlier f = 8, so C is reopened.");
  await expect(node(desk, "C")).toHaveClass(/open/);
  await desk.choose("Rules of", "Berkeley CS188");
  await desk.press("Run to the end");
  await expect(desk.part(".sentence")).toContainText(
    "The path costs 13, but the cheapest costs 10. The cause is that h is inconsistent from A to C",
  );
  await desk.choose("Show", "Tree");
  await expect(desk.part(".tree canvas")).toBeVisible();
  await desk.choose("Examples", "Tree search goes round a cycle");
  await desk.press("Run to the end");
  await expect(desk.part(".sentence")).toContainText("can go round a cycle for ever");
});

test("the order of expansion is marked click by click", async ({ open }) => {
  const desk = await open("graph");
  await desk.tab("Practise");
  for (const name of "SF") await node(desk, name).click();
  await expect(desk.part(".feedback")).toContainText("Not F: A comes next.");
  for (const name of "ABDF") await node(desk, name).click();
  await expect(desk.part(".feedback")).toHaveAttribute("data-state", "win");
  await expect(desk.part(".badge")).toHaveCount(5);
});
