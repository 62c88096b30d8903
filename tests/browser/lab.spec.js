import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { violations } from "./axe.js";
import { GOAL_3 } from "./figure.js";
import { expect, SCRIPT, test } from "./host.js";
import { Lab, MANHATTAN } from "./lab.js";

async function open({ page, visit }, attributes, tag = "minorant-taquin") {
  await visit(`${SCRIPT}<${tag} ${attributes}></${tag}>`);
  return new Lab(page.locator(tag));
}

test("the starters are judged, and a counterexample plays", async ({ page, visit }) => {
  const lab = await open({ page, visit }, 'size="3x3" panels="lab"');
  await lab.press("Run");
  await expect(lab.verdict).toContainText(
    /Admissible on the 3×3.*none of the 181,440.*Consistent.*dominated by Manhattan/s,
  );
  await lab.choose("Start from", "Gaschnig’s heuristic");
  await expect(lab.element).toContainText("The code has changed");
  await lab.press("Run");
  await expect(lab.verdict).toContainText("It dominates misplaced tiles");
  await lab.choose("Start from", "Manhattan, with a fault");
  await lab.press("Run");
  await expect(lab.verdict).toContainText(/Not admissible.*Not consistent/s);
  const counterexample = lab.element.locator(".counterexample");
  await expect(lab.element).toContainText("h = 2, but the goal is only 1 move away");
  await expect(counterexample.locator("canvas")).toHaveAccessibleName(/Row 3: 7, 8, blank/);
  await expect(lab.element.locator(".pair svg")).toHaveCount(2);
  expect(await violations(page)).toEqual([]);
  await lab.shows(GOAL_3);
  await lab.press("Load this board");
  await lab.shows("1 2 3/4 5 0/7 8 6");
});

test("the reader's h works wherever a built-in one does", async ({ page, visit }) => {
  const lab = await open(
    { page, visit },
    'board="4 1 3/7 2 5/8 0 6" algorithm="a-star" compare="a-star manhattan" open="lab search admissibility profile compare reason"',
  );
  const panel = (name) => lab.element.locator(`[data-panel=${name}]`);
  await lab.run(MANHATTAN.replace("return sum", "return sum / 2"));
  await lab.costs(0, 3.5);
  await expect(lab.element.locator(".costs")).toContainText("your estimate");
  await expect(panel("reason")).toContainText("h = 3.5");
  await expect(panel("profile").locator(".facts dd")).toHaveText(["0", "3.5", "3.5"]);
  await expect(panel("admissibility")).toContainText("Admissible on the 3×3");
  await expect(panel("search")).toContainText("with f = 3.5");
  await lab.press("Run to the end");
  await expect(panel("search")).toContainText("7 moves, proved shortest");
  await lab.press("Compare");
  await expect(panel("compare").locator("tbody tr")).toHaveText([/Manhattan\s+7/, /your h\s+7/]);

  await lab.run(MANHATTAN.replace("return sum", "return sum * 2"));
  await expect(panel("admissibility")).toContainText("Not admissible");
  await lab.press("Run to the end");
  await expect(panel("search")).toContainText("7 moves, not proved shortest");
});

test("on a larger board it can be refuted, and is never called optimal", async ({ page, visit }) => {
  const lab = await open({ page, visit }, 'board="1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15" open="lab search"');
  await lab.run(MANHATTAN);
  await expect(lab.verdict).toHaveText([/Admissible on the 3×3/, /Neither proved nor refuted on the 4×4/]);
  await lab.press("Run to the end");
  await expect(lab.element).toContainText("2 moves, not proved shortest");
  await lab.run(MANHATTAN.replace("columns) {", "_) { const columns = 3;"));
  await expect(lab.verdict).toHaveText([/Admissible on the 3×3/, /Not admissible on the 4×4/]);
});

test("a fault is named, with its line and its board", async ({ page, visit }) => {
  const lab = await open({ page, visit }, 'size="3x3" panels="lab"');
  for (const [code, expected] of [
    ["function h() {\n  return 1 +* 2;\n}", /SyntaxError.*Line 2: return 1 \+\* 2;/s],
    ["\n\nmissing();", /ReferenceError.*Line 3/s],
    [
      "const h = (t) => {\n\n  return t[8] ? t.x.y : 0;\n};",
      /On 1 2 3\/4 5 0\/7 8 6, h threw TypeError.*Line 3/s,
    ],
    ["function h() { throw '<b>no</b>' }", /threw <b>no<\/b>/],
    ["function h() { return h() }", /threw RangeError.*Line 1/s],
    ["function h() { return 0 / 0 }", /h returned NaN/],
    ["function h() { return -2 }", /h returned -2/],
    ["function h() {}", /On 1 2 3\/4 5 6\/7 8 0, h returned no value/],
    ["function g() {}", /no function named h/],
  ]) {
    await lab.run(code);
    await expect(lab.element.locator(".problem")).toHaveText([expected]);
    await expect(lab.element).toHaveJSProperty("code", code);
  }
});

test("the code is never lost, and neither a link nor a reload runs it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/www/games/taquin.html");
  const lab = new Lab(page.locator("minorant-taquin"));
  await lab.set({ size: "3x3", open: "lab share" });
  const code = `${MANHATTAN}\n// ${"é & ".repeat(1500)}`;
  await lab.run(code);
  await expect(lab.verdict).toContainText("Admissible");
  await lab.press("Copy link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await lab.choose("Start from", "Gaschnig’s heuristic");
  await lab.editor.pressSequentially("// mine");
  await lab.tab("Play");
  await lab.press("Shuffle");
  await lab.press("Undo");
  await lab.tab("Lab");
  await lab.choose("Start from", "Your code 1");
  await page.reload();
  const other = await context.newPage();
  await other.goto(link);
  for (const each of [page, other]) {
    const { verdict, element } = new Lab(each.locator("minorant-taquin"));
    await expect(element).toHaveJSProperty("code", code);
    await expect(element).toContainText("until the lab’s code has been run");
    await expect(verdict).toHaveCount(0);
    expect(each.frames()).toHaveLength(1);
  }
  await lab.choose("Start from", "Your code 2");
  await expect(lab.editor).toContainText("// mine");
});

test("the boards go out as CSV, and the Python example's file is judged", async ({ page, visit }, info) => {
  const lab = await open({ page, visit }, 'size="3x3" goal="snail" panels="lab"');
  await lab.open("In Python or Java");
  const [saved] = await Promise.all([page.waitForEvent("download"), lab.press("Save the boards")]);
  await saved.saveAs(info.outputPath("boards.csv"));
  const boards = readFileSync(info.outputPath("boards.csv"), "utf8");
  expect(boards.trim().split("\n")).toHaveLength(181_441);
  const example = await lab.element.locator("pre").textContent();
  expect(example.split("\n")).toHaveLength(5);
  execFileSync("python3", ["-c", example], { cwd: info.outputPath() });
  await lab.upload(readFileSync(info.outputPath("h.csv")));
  await expect(lab.verdict).toContainText(/Admissible on the 3×3.*From h.csv.*It equals misplaced tiles/s);

  const goal = "1 2 3/8 0 4/7 6 5";
  for (const [content, expected] of [
    [boards, /no column named h/],
    [`board;h\r\n${goal};0,5\r\n`, /Not admissible.*h = 0.5, but it is the goal/s],
    [Buffer.from(`\ufeff${goal}\t0\r\n`, "utf16le"), /Neither proved nor refuted.*A proof needs all/s],
    [`,board,distance,h\n0,"(1, 2, 3, 8, 0, 4, 7, 6, 5)",0,7\n`, /h = 7, but/],
    ["1,2,3,8,0,4,7,6,5,2\n", /h = 2, but/],
    [`${goal},2,5\n`, /board on line 1 cannot be read/],
    [`${goal},0\n\n${goal},nan\n`, /On line 3, h must be/],
    [`${goal},0\n123804765,1\n`, /Line 2 gives .* another h/],
    [`${GOAL_3},0\n`, /No row/],
  ]) {
    await lab.upload(content);
    await expect(lab.element).toContainText(expected);
  }
});

test("a move selection is set beside the full search, and a missed win is played", async ({
  page,
  visit,
}) => {
  const position = 'position="7x9 up ball G6 men E5 E7 D9" limits="1,1,1" open="lab"';
  const lab = await open({ page, visit }, position, "minorant-phutball");
  await lab.press("Run");
  await expect(lab.verdict).toContainText(/find all 7 wins.*saved/s);
  await lab.choose("Start from", "The path set only");
  await lab.press("Run");
  await expect(lab.verdict).toContainText(/find 5 of the 7 wins.*among your moves only/s);
  await lab.choose("Missed win", "The win missed in position 6");
  await expect(lab.element.locator(".lab")).toContainText("The full search wins with E8");
  await expect(lab.element.locator("[data-panel=lab] .counter")).toContainText("Move 1 of");
  expect(await violations(page)).toEqual([]);

  await lab.element.getByLabel("Use my moves in Search").check();
  await lab.press("Search");
  await expect(lab.status.first()).toContainText("among your moves only");
  await lab.run("const moves = (position) => [phutball.ball(position)];");
  await expect(lab.alert).toContainText('moves returned "D4", which is not a legal move');
});
