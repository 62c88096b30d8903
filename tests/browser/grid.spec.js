// <minorant-grid> as a reader uses it: by mouse, touch and keyboard, and with files.

import { readFileSync } from "node:fs";
import { expect, test } from "./workbench.js";

const EMPTY = "S......./......../......../.......G";
const expectMap = (desk, map) => expect(desk.element).toHaveAttribute("map", map);

/** Where the middle of each cell is on the page. */
async function spotsOf(desk, cells, columns = 8) {
  const { x, y, width } = await desk.part(".map canvas").first().boundingBox();
  return cells.map((cell) => ({
    x: x + ((cell[0] + 0.5) * width) / columns,
    y: y + ((cell[1] + 0.5) * width) / columns,
  }));
}

/** The mouse jumps from each cell to the next, as it does in a fast drag. */
async function drag(desk, cells, columns) {
  const { mouse } = desk.element.page();
  for (const [i, { x, y }] of (await spotsOf(desk, cells, columns)).entries()) {
    await mouse.move(x, y);
    if (i === 0) await mouse.down();
  }
  await mouse.up();
}

const cells = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));
const upload = (desk, name, text) =>
  desk.part("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a fast drag paints a wall with no gap, and is one step of Undo", async ({ open }) => {
  const desk = await open("grid");
  await desk.set({ map: EMPTY, cutCorners: true });
  await drag(desk, cells("2,0 4,2 4,3"));
  await expectMap(desk, "S.##..../...##.../....#.../....#..G");
  await expect(desk.status).toContainText("No path");

  // This drag changes nothing until it has left its first cell.
  await desk.press("Erase");
  await drag(desk, cells("1,2 6,2"));
  await expect(desk.status).toContainText("none is cheaper");
  await desk.press("Undo");
  await expectMap(desk, "S.##..../...##.../....#.../....#..G");
  await desk.press("Undo");
  await expectMap(desk, EMPTY);
});

test("the search follows the goal before it is dropped, and the goal stops at a wall", async ({
  page,
  open,
}) => {
  const desk = await open("grid");
  await desk.set({ map: "S.#...../......../......../.......G", neighbours: 4 });
  const [from, ...others] = await spotsOf(desk, cells("7,3 7,0 2,0"));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const [i, cost] of [9, 5].entries()) {
    await page.mouse.move(others[i].x, others[i].y);
    await expect(desk.status).toContainText(`The path costs ${cost},`);
  }
  await page.mouse.up();
  await desk.press("Undo");
  await expect(desk.element).toHaveAttribute("goal", "7,3");
});

test("the keyboard paints, drags and carries the start", async ({ page, open }) => {
  const desk = await open("grid");
  await desk.set({ map: EMPTY });
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await desk.part(".map").focus();
  await type("Enter ArrowDown ArrowDown Enter ArrowRight Enter ArrowRight");
  await page.keyboard.down("Shift");
  await type("ArrowUp ArrowUp");
  await page.keyboard.up("Shift");
  await expectMap(desk, "..#...../..#...../S##...../.......G");
  await type("Control+z");
  await expectMap(desk, "......../......../S#....../.......G");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test("a finger paints a swamp", async ({ page, open }) => {
    const desk = await open("grid");
    await desk.set({ map: EMPTY });
    await desk.press("Swamp");
    const session = await page.context().newCDPSession(page);
    const [first, last] = await spotsOf(desk, cells("3,0 3,3"));
    for (const [type, ...touchPoints] of [["touchStart", first], ["touchMove", last], ["touchEnd"]])
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await expectMap(desk, "S..5..../...5..../...5..../...5...G");
  });
});

test("an inadmissible h is named, and its dearer path is shown beside a cheapest one", async ({ open }) => {
  const desk = await open("grid");
  await desk.choose("Examples", "Manhattan finds a dearer path");
  await expect(desk.status).toContainText(/but the cheapest costs.*Manhattan is not admissible/);
  await expect(desk.part(".legend")).toContainText("a cheapest path");
  await desk.choose("Moves", "4 neighbours");
  await expect(desk.status).not.toContainText(/cheapest|admissible/);
  await expect(desk.part(".legend")).not.toContainText("cheapest");
  await desk.set({ weight: 2 });
  await expect(desk.status).toContainText("weight over 1");
});

test("each side of Compare has its own search", async ({ open }) => {
  const desk = await open("grid");
  await desk.set({ map: "S5G/...", neighbours: 4, mode: "compare" });
  await desk.panel.getByRole("combobox", { name: "Algorithm" }).last().selectOption("greedy");
  await expect(desk.status).toContainText([/costs 4, and none.*A\*/, /costs 6, but.*Greedy/]);
  await expect(desk.element).toHaveAttribute("versus", "greedy");
});

test("each side of Compare is saved with its own caption", async ({ page, open }) => {
  const desk = await open("grid");
  await desk.set({ map: "S5G/...", neighbours: 4, versus: "greedy", mode: "compare" });
  await desk.press("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), desk.press("Save as SVG")]);
  expect(readFileSync(await download.path(), "utf8")).toContain(
    "<title>The path costs 4, and none is cheaper. A* (Manhattan) expanded 4 nodes.</title>",
  );
});

test("a 512x512 .map opens, and a scenario shows its published cost", async ({ page, open }) => {
  const desk = await open("grid");
  const rows = Array.from({ length: 512 }, (_, y) => (y === 9 ? `${"@".repeat(511)}.` : ".".repeat(512)));
  await desk.press("Edit");
  await upload(desk, "wall.map", `type octile\nheight 512\nwidth 512\nmap\n${rows.join("\n")}`);
  await expect(desk.element).toHaveAttribute("goal", "511,511");
  await upload(
    desk,
    "wall.map.scen",
    "version 1\n0 wall.map 512 512 0 0 3 0 3\n9 wall.map 512 512 0 8 0 10 1024",
  );
  await expect(desk.element).toHaveAttribute("goal", "3,0");
  await desk.press("Edit");
  await desk.choose("Scenario", "2. (0,8) → (0,10)");
  await expect(desk.part(".published")).toHaveText("Published cost for wall.map: 1,024. Found here: 1,024.");
  expect(page.workers().length).toBeGreaterThan(0);
});

test("a path that is drawn is marked when it reaches the goal", async ({ page, open }) => {
  const desk = await open("grid");
  await desk.set({ mode: "practise", seed: 1 });
  await drag(desk, cells("0,5 2,5 4,7 6,7 7,6 7,3 9,3"), 15);
  await expect(desk.part(".feedback")).toHaveCount(0);
  await drag(desk, cells("9,3 14,3 14,4"), 15);
  await expect(desk.part(".feedback")).toContainText("costs 27.243, but the cheapest costs 26.657");

  await drag(desk, cells("13,3"), 15);
  await page.keyboard.press("Digit3");
  await expect(desk.part(".feedback")).toHaveAttribute("data-state", "win");
  await desk.press("Try again");
  await expect(desk.panel).toContainText("Your path costs 0.");
});

test("a hand trace is marked", async ({ open }) => {
  const desk = await open("grid");
  await desk.set({ map: "S.G/...", open: "trace" });
  for (const [trace, state] of [
    ["(0,0) (0,1)", "no-win"],
    ["(0,0) (1,0)", "win"],
  ]) {
    await desk.panel.getByRole("textbox").fill(trace);
    await desk.press("Check my trace");
    await expect(desk.part(".feedback")).toHaveAttribute("data-state", state);
  }
});
