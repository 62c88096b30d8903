import { CROWDED, expect, Pitch, test } from "./phutball.js";

const START = "9x9 up ball E5";

test("two friends play a game to its end, and go back through it", async ({ pitch }) => {
  await pitch.click("E6 A2 E8 A3");
  await pitch.click("E5-E7-E9");
  await expect(pitch.caption).toContainText("Ending here wins for Up.");
  await pitch.shows("9x9 up ball E5 men A2 A3 E6 E8");
  await pitch.press("End jump");
  await expect(pitch.element).toHaveAttribute("position", "9x9 down ball E9 men A2 A3");
  await expect(pitch.spoken).toHaveText(/Up played E5-E7-E9.*Up has won/);
  await expect(pitch.button("Search")).toBeDisabled();
  await pitch.click("B2");
  await expect(pitch.alert).toContainText("The game is over");

  await pitch.press("Undo");
  await pitch.shows("9x9 up ball E5 men A2 A3 E6 E8");
  await pitch.press("E6");
  await pitch.shows("9x9 down ball E5 men E6");
  await pitch.press("Redo");
  await pitch.shows("9x9 up ball E5 men A2 E6");
  await pitch.press("Reset");
  await pitch.shows(START);
});

test("a chain refuses an illegal hop, is taken back, and may stop early", async ({ pitch }) => {
  await pitch.set({ position: "9x9 up ball E5 men E6 F7" });
  await pitch.click("E5-E7-E9");
  await expect(pitch.alert).toContainText("E7-E9 is an illegal hop");
  await pitch.click("G7");
  await pitch.press("Take back");
  await expect(pitch.caption).toContainText("Choose where to land (G7)");
  await pitch.click("E7");
  await pitch.shows("9x9 down ball E7 men F7");
  await pitch.click("F7");
  await expect(pitch.alert).toContainText("F7 is occupied");
});

test("the keyboard places, jumps beyond the goal line and undoes, aloud", async ({ page, pitch }) => {
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await pitch.set({ position: "5x5 down ball C3 men C5" });
  await pitch.element.getByRole("application").focus();
  await type("ArrowUp");
  await expect(pitch.spoken).toHaveText("C4, vacant");
  await type("Enter ArrowDown Enter Escape Enter");
  await expect(pitch.spoken).toHaveText("Ball at C3. It can land on C6.");
  await type("ArrowUp ArrowUp ArrowUp ArrowUp Enter Enter");
  await pitch.shows("5x5 down ball C6");
  await type("Control+z");
  await pitch.shows("5x5 up ball C3 men C4 C5");
});

test("the computer takes a win, and Undo takes back the move and its reply", async ({ pitch }) => {
  await pitch.set({ position: "9x9 up ball E3 men E2" });
  await pitch.open("Opponent, size and rules");
  await pitch.choose("Opponent", "The computer");
  await pitch.click("A8");
  await pitch.shows("9x9 up ball E1 men A8");
  await pitch.press("Undo");
  await pitch.shows("9x9 up ball E3 men E2");
  await pitch.choose("Rows", "11");
  await pitch.shows("9x11 up ball E6");
});

test("the computer says when it parries", async ({ pitch }) => {
  await pitch.set({ position: "9x9 down ball E4 men F5 G6 H7 H9 J9" });
  await pitch.press("Computer’s move");
  await expect(pitch.caption).toContainText(/Down played .* It parries a win of order 0/);
  await pitch.search({ limits: "1" });
  await expect(pitch.status).toContainText("No win");
});

test("the editor takes clicks, loose text and diagrams", async ({ pitch }) => {
  await pitch.open("Edit the position");
  const sketch = pitch.element.locator(".draft canvas");
  await pitch.click("B2 C3 B2", sketch);
  await pitch.choose("A click", "Moves the ball");
  await pitch.click("D4", sketch);
  await pitch.choose("To move", "Down");
  await pitch.shows(START);
  await pitch.press("Load position");
  await pitch.shows("9x9 down ball D4 men C3");
  for (const text of ["5X5  UP, ball c3 men b4, d2", ".....\n.X...\n..@..\n...X.\n....."]) {
    await pitch.set({ position: START });
    await pitch.element.locator("textarea").fill(text);
    await pitch.press("Load position");
    await pitch.shows("5x5 up ball C3 men D2 B4");
  }
  await pitch.element.locator("textarea").fill("9x9 up ball I5");
  await pitch.press("Load position");
  await expect(pitch.alert).toContainText("no column I");
  await pitch.shows("5x5 up ball C3 men D2 B4");
});

test("a bad attribute shows its cause, and loses no game", async ({ page, pitch }) => {
  await pitch.click("E6");
  for (const [name, value, cause] of [
    ["position", "9x9 up ball E5 men Z9", "Z9 is off"],
    ["position", "9x9 up ball E5 men E5", "on the ball"],
    ["position", "<b>9x9</b>", "<b>9x9</b>"],
    ["limits", "1,two", '"two"'],
    ["moves", "few", '"few"'],
    ["without", "zones luck", '"luck"'],
    ["opponent", "cat", '"cat"'],
    ["overlays", "fog", '"fog"'],
  ]) {
    await pitch.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
    await expect(pitch.alert).toContainText(cause);
    await expect(pitch.element).toHaveAttribute("position", "9x9 down ball E5 men E6");
    if (name !== "position")
      await pitch.element.evaluate((element, key) => element.removeAttribute(key), name);
  }
  await expect(pitch.alert).toHaveCount(0);

  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<minorant-phutball position="4x4">'),
  );
  const broken = new Pitch(page.locator("minorant-phutball").last());
  await expect(broken.alert).toContainText("too small");
  await broken.set({ position: START });
  await expect(broken.canvas).toBeVisible();
});

test("a crowded board is drawn, searched, stopped and played", async ({ pitch }) => {
  await pitch.set({ position: CROWDED, overlays: "path route", without: "bound" });
  await expect(pitch.element.getByText("the path set may lack points")).toBeVisible();
  await pitch.open("Search options");
  await pitch.choose("Node budget", "Unlimited");
  await pitch.choose("Time budget", "Unlimited");
  await pitch.press("Search");
  await expect(pitch.element.locator(".orders tfoot td")).toHaveText(/\d,\d{3}/);
  await pitch.press("Stop");
  await expect(pitch.status).toContainText("Stopped without a verdict. The search was interrupted.");
  await pitch.choose("Time budget", "1 s");
  await pitch.press("Search");
  await expect(pitch.status).toContainText("The time budget is spent.");
  await pitch.play("K10-K12-M12");
  await expect(pitch.element).toHaveAttribute("position", /^19x19 down ball M12/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 700 } });

  test("nothing overflows", async ({ page, pitch }) => {
    await pitch.search({ position: "15x19 up ball H16", limits: "1,1" });
    for (const summary of await pitch.element.locator("summary").all()) await summary.click();
    await pitch.press("Compare");
    await expect(pitch.spoken).toHaveText("The comparison is complete.");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

test("the history, the computer's move and h are chosen apart", async ({ pitch }) => {
  const parts = {
    history: pitch.button("Undo"),
    computer: pitch.button("Computer’s move"),
    bound: pitch.caption.getByText("h ="),
  };
  for (const chosen of ["", ...Object.keys(parts)]) {
    await pitch.set({ panels: `board ${chosen}` });
    for (const [name, part] of Object.entries(parts)) await expect(part).toHaveCount(name === chosen ? 1 : 0);
  }
});

test("the refusal of a ball with no jump follows a change of language", async ({ pitch }) => {
  await pitch.click("E5");
  await expect(pitch.alert).toContainText("The ball has no jump");
  await pitch.set({ lang: "fr" });
  await expect(pitch.alert).toContainText("La balle ne peut pas sauter");
});
