// From a class list to a gradebook, on the lecturers' page.

import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { init, taquin } from "../../pkg/index.js";
import { EXPORTS, GRADES, ROSTER, STUDENTS, submissions } from "../class.js";
import { violations } from "./axe.js";
import { expect, test } from "./host.js";

async function drop(page, title, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "file.csv"));
    return transfer;
  }, text);
  await page.locator("label.drop", { hasText: title }).dispatchEvent("drop", { dataTransfer });
}

async function saved(page, name) {
  const press = page.getByRole("button", { name }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), press]);
  return Papa.parse(readFileSync(await download.path(), "utf8"), { header: true, skipEmptyLines: true }).data;
}

test("a class of 60 goes from its list to a gradebook, and nothing is sent anywhere", async ({ page }) => {
  await page.goto("/www/lecturers.html", { waitUntil: "networkidle" });
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await drop(page, "Class list", ROSTER);
  await expect(page.locator("#setting [role=status]")).toHaveText(/Each of the 60 students/);
  const key = await saved(page, "Save the list");
  expect(key.map(({ id }) => id)).toEqual(STUDENTS.map(({ number }) => number));

  await init();
  const rows = submissions(key.map(({ board }) => taquin.solve(board).directions));
  const marking = page.locator("#marking");
  await drop(page, "The answers", EXPORTS.Moodle(rows));
  await marking.getByLabel("Points").fill("10");
  await marking.getByLabel("Points").blur();
  await expect(marking.locator("tr[data-verdict=longer] td").last()).toHaveText("5");
  await expect(marking).toContainText(`Absent: ${STUDENTS[0].number}, ${STUDENTS[1].number}`);
  await expect(marking).toContainText(`Answered more than once: ${STUDENTS[7].number}`);
  await expect(marking).toContainText("Not on the list: 999999");
  const grades = await saved(page, "Save the gradebook");
  expect(grades.map(({ verdict, points }) => `${verdict} ${points}`)).toEqual(GRADES);

  await marking.getByRole("button", { name: "Longer" }).click();
  await expect(marking.locator("minorant-taquin .status")).toContainText("22 moves, but 20");
  expect(await violations(page)).toEqual([]);
  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(requests).toEqual([]);
});

test("where two columns could hold the answers, nothing is marked until one is chosen", async ({ page }) => {
  await page.goto("/www/lecturers.html");
  await drop(page, "The answers", "id,board,Response 1,Response 2\na,1 2 3/4 0 6/7 5 8,UU,DR");
  const marking = page.locator("#marking");
  await expect(marking.getByRole("alert")).toHaveText("Choose the column that holds the answers.");
  await expect(marking.locator(".marks")).toHaveCount(0);
  await marking.getByRole("combobox", { name: "Answers" }).selectOption("Response 2");
  await expect(marking.locator("tr[data-verdict]")).toHaveAttribute("data-verdict", "optimal");
});
