// A course's conventions, its answers and its files, in the page.

import { readFileSync } from "node:fs";
import { violations } from "./axe.js";
import { Figure } from "./figure.js";
import { expect, SCRIPT, test } from "./host.js";

const BOARD = 'board="2 8 3/1 6 4/7 0 5" goal="snail"';

async function open({ page, visit }, attributes, tag = "minorant-taquin") {
  await visit(`${SCRIPT}<${tag} ${attributes}></${tag}>`);
  return new Figure(page.locator(tag));
}

async function saved(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press]);
  return readFileSync(await download.path(), "utf8");
}

test("the conventions change the counts, the pseudocode and what is stated", async ({ page, visit }) => {
  const attributes = 'algorithm="a-star" heuristic="misplaced" move-order="udlr" compare="a-star misplaced"';
  const figure = await open({ page, visit }, `${BOARD} ${attributes} panels="search compare"`);
  const search = new Figure(figure.element.locator("[data-panel=search]"));
  await search.open("Conventions");
  await search.choose("Ties in f", "Oldest");
  await search.element.getByLabel("Also generate the move straight back").check();
  await search.press("Run to the end");
  await expect(search.element.locator(".facts dd")).toHaveText(["19", "6"]);
  await expect(search.element).toContainText(
    /up, down, left, right, and may go straight back\. Ties in f go to the oldest\./,
  );
  await expect(search.element.locator(".closed caption")).toHaveText("Closed (7)");
  await figure.press("Compare");
  await expect(figure.element.locator(".comparison tbody tr")).toHaveText([/5\s+19/]);

  await search.choose("Goal test", "At generation");
  await search.choose("States met again", "Kept: tree search");
  await expect(figure.element.locator(".comparison, .closed")).toHaveCount(0);
  await search.press("Run to the end");
  await expect(search.element.locator(".code [aria-current]")).toHaveText("if it is the goal: stop");
  await expect(search.element.locator(".code")).not.toContainText("drop it");
  await expect(search.element).toContainText("5 moves, not proved shortest");
  await expect(figure.element).toHaveAttribute("goal-test", "generation");
  await search.choose("Algorithm", "Depth-first");
  await expect(search.element.locator(".code")).toContainText("take the deepest node");
});

test("a pasted answer is judged and played, and the game is left alone", async ({ page, visit }) => {
  const figure = await open({ page, visit }, `${BOARD} panels="check"`);
  for (const [answer, verdict] of [
    ["DDRUL", /Move 1 is illegal.*As the tiles’ directions, it would reach the goal/s],
    ["LR U2LDR", /in 7 moves, but 5 would do/],
    ["haut haut gauche bas droite", /Right, and optimal: 5 moves/],
  ]) {
    await figure.element.getByRole("textbox").fill(answer);
    await expect(figure.status).toHaveCount(0);
    await figure.press("Check");
    await expect(figure.status).toContainText(verdict);
  }
  await expect(figure.element.locator("canvas")).toHaveAccessibleName(/Row 1: 1, 2, 3. Row 2: 8, blank, 4/);
  await figure.shows("2 8 3/1 6 4/7 0 5");
  expect(await violations(page)).toEqual([]);
  await figure.element.getByRole("textbox").fill("up <sideways");
  await figure.press("Check");
  await expect(figure.alert).toContainText("is not a move");
});

test("a solution is written in the notation chosen, and Shuffle can draw at a distance", async ({
  page,
  visit,
}) => {
  const figure = await open({ page, visit }, `${BOARD} open="options"`);
  await figure.press("Solve");
  await figure.choose("Notation", "Blank’s directions");
  await expect(figure.element.locator(".solution li")).toHaveText([..."UULDR"]);
  await figure.choose("Shuffling", "Exactly 15 moves from the goal");
  await figure.press("Shuffle");
  await figure.press("Solve");
  await expect(figure.status).toContainText("Optimal solution: 15 moves");
  await figure.set({ heuristic: "pattern-database", size: "10x10" });
  await figure.costs(0, 0);
  await expect(figure.element.getByRole("combobox", { name: "Heuristic" })).toHaveValue("manhattan");
});

test("the trace is saved for the reader's spreadsheet, and a hand trace is checked", async ({
  page,
  visit,
}) => {
  const figure = await open(
    { page, visit },
    `${BOARD} lang="fr" algorithm="a-star" weight="1.1" panels="search"`,
  );
  await figure.open("Trace à la main");
  const table = await saved(page, figure.press("Enregistrer le tableau en CSV"));
  expect(table).toMatch(/^"step";"node";.*\r\n1;1;"2 8 3\/1 6 4\/7 0 5";;;0;5;5,5;/);
  expect(await saved(page, figure.press("Enregistrer en Markdown"))).toContain("| --- |");
  for (const [trace, verdict] of [
    [table, "Votre trace est celle de la recherche"],
    ["283164705\n283164075", /l’étape 2.*f = 7,6, mais celui-ci a f = 5,4/s],
  ]) {
    await figure.element.getByRole("textbox").fill(trace);
    await figure.press("Vérifier ma trace");
    await expect(figure.status).toContainText(verdict);
  }
});

const choose = (figure, buffer) =>
  figure.element
    .locator("[data-file=editor]")
    .setInputFiles({ name: "file", mimeType: "text/plain", buffer });

test("the editor takes a start with its goal, and files, and never loses typed text", async ({
  page,
  visit,
}) => {
  const figure = await open({ page, visit }, 'open="editor"');
  const text = figure.element.getByRole("textbox");
  await choose(figure, Buffer.from("\ufeff3\r\n    1  3\r\n 4  2  5\r\n 7  8  6\r\n", "utf16le"));
  await figure.shows("0 1 3/4 2 5/7 8 6");
  await choose(figure, Buffer.from("1 2/2 0"));
  await expect(figure.alert).toContainText("Duplicate");
  await expect(text).toHaveValue("1 2/2 0");

  const typed = "start = 283164705\ngoal = 123804765";
  await text.fill(typed);
  await figure.press("Load board");
  await expect(figure.element).toHaveAttribute("goal", "snail");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1 2 3/8 4 0/7 6 5"], "board.txt"));
    return transfer;
  });
  await figure.canvas.dispatchEvent("drop", { dataTransfer });
  await figure.shows("1 2 3/8 4 0/7 6 5");
  await expect(text).toHaveValue(typed);
  await choose(figure, Buffer.alloc(3 << 20));
  await expect(figure.alert).toContainText("too large");
  await figure.press("Undo");
  await figure.shows("2 8 3/1 6 4/7 0 5");
});

test("SGF opens in the encoding that it names", async ({ page, visit }) => {
  const figure = await open({ page, visit }, 'open="editor"', "minorant-go");
  // In Shift JIS the second byte of this character is a backslash.
  await choose(figure, Buffer.from("(;CA[Shift_JIS]C[\x95\x5c]SZ[7]AB[cc]AW[dd]TR[dd])", "latin1"));
  await expect(figure.element).toHaveJSProperty("target", "D4");
  await expect(figure.element.getByRole("textbox", { name: /SGF/ })).toHaveValue(/C\[表\]/);
});
