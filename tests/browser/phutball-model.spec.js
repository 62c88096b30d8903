// Nothing that the reader made is lost, a result belongs to its question, and what is on screen can be linked.

import { expect, Pitch, test } from "./phutball.js";
import { reopen } from "./share.js";

const part = (pitch, selector) => pitch.element.locator(selector);
const limits = (pitch) => pitch.element.getByLabel("Limits");

test.use({ reducedMotion: "reduce" });

async function load(pitch, text) {
  await pitch.element.evaluate((element) => {
    element.open = `${element.open ?? ""} editor`;
  });
  await part(pitch, "textarea").fill(text);
  await pitch.press("Load position");
}

test("a diagram with a typo survives the preview and “To move”", async ({ pitch }) => {
  const diagram = ".....\n.Z...\n..@..\n...X.\n.....";
  await pitch.open("Edit the position");
  await part(pitch, "textarea").fill(diagram);
  await pitch.click("B2", part(pitch, ".draft canvas"));
  await pitch.choose("To move", "Down");
  await expect(pitch.alert).toContainText('"Z"');
  await expect(part(pitch, "textarea")).toHaveValue(diagram);
});

test("new limits clear the verdict and the comparison, and Enter searches", async ({ pitch }) => {
  await pitch.choose("Example", "6. Threatening a threat");
  await pitch.search();
  await expect(pitch.status).toContainText(/Up wins with D[56]\..*within the limits \(1,2,1\)/s);
  await pitch.open("Compare methods");
  await pitch.press("Compare");
  await expect(part(pitch, ".comparison tbody tr")).toHaveCount(9);
  await limits(pitch).fill("1,1,1");
  await expect(part(pitch, ".status[data-state], .comparison, .defences, .orders")).toHaveCount(0);
  await limits(pitch).press("Enter");
  await expect(pitch.status).toContainText("No win within these limits. Every line within (1,1,1) fails.");
});

test("the comparison says that alpha-beta has a depth, not limits", async ({ pitch }) => {
  await pitch.choose("Example", "10. A jump as a threat");
  await pitch.choose("Preset", "λ1");
  await pitch.open("Compare methods");
  await pitch.press("Compare");
  await expect(part(pitch, ".comparison [data-state=no-win]")).toHaveCount(8);
  await expect(part(pitch, "[data-panel=compare]")).toContainText("Alpha-beta has a depth, not limits");
  await expect(part(pitch, "[data-panel=compare]")).not.toContainText("same limits");
});

test("an example's options leave with it, and Undo brings both back", async ({ pitch }) => {
  await limits(pitch).fill("inf,inf,2");
  await pitch.choose("Example", "11. Off the path");
  await expect(limits(pitch)).toHaveValue("1,1,1");
  await load(pitch, "7x7 up ball D4");
  await expect(limits(pitch)).toHaveValue("inf,inf,2");
  await expect(pitch.element).toHaveJSProperty("moves", "all");
  await expect(pitch.element).toHaveJSProperty("overlays", "threat zone");
  await pitch.press("Undo");
  await expect(pitch.element).toHaveJSProperty("moves", "path");
  await pitch.press("Undo");
  await pitch.shows("9x9 up ball E5");
});

test("the exercise follows a position that is loaded after a seed, and takes a typed one", async ({
  pitch,
}) => {
  await pitch.open("Exercise: find the win");
  await pitch.press("Another position");
  await expect(part(pitch, ".task")).toBeVisible();
  const first = await part(pitch, "#puzzle").textContent();
  await load(pitch, "5x5 up ball C3");
  await expect(part(pitch, "#puzzle")).toHaveText("Ball at C3. No men.");
  await pitch.element.getByLabel("Seed").fill("1");
  await pitch.element.getByLabel("Seed").press("Enter");
  await expect(part(pitch, "#puzzle")).toHaveText(first);
});

test("the computer answers whatever is pressed while it thinks, and the sides stay", async ({ pitch }) => {
  await pitch.set({ opponent: "computer" });
  await expect(pitch.caption).toContainText("You play Up.");
  const interruptions = [".main .primary", ".move-list li:last-child button"];
  for (const [i, selector] of interruptions.entries()) {
    // In one task, so that the computer cannot have answered.
    await pitch.element.evaluate(
      async (element, [point, selector]) => {
        element.played = `${element.played ?? ""} ${point}`;
        await element.updateComplete;
        if (!element.shadowRoot.textContent.includes("Down is thinking"))
          throw new Error("It is not thinking.");
        element.shadowRoot.querySelector(selector).click();
      },
      [["A5", "J5"][i], selector],
    );
    await expect(part(pitch, ".move-list li")).toHaveCount(2 * i + 2);
    await expect(pitch.caption).toContainText(/Up to move\..*You play Up\./s);
  }
  await pitch.press("A5");
  await expect(pitch.element).toHaveAttribute("ply", "2");
  await expect(part(pitch, ".move-list li")).toHaveCount(4);
});

test("Undo takes back a change of size", async ({ pitch }) => {
  await pitch.click("E6 A2");
  await pitch.open("Opponent, size and rules");
  await pitch.choose("Rows", "11");
  await pitch.shows("9x11 up ball E6");
  await pitch.press("Undo");
  await pitch.shows("9x9 up ball E5 men A2 E6");
  await expect(part(pitch, ".move-list li")).toHaveCount(2);
});

test("a link opens a finished game, with its moves", async ({ pitch }) => {
  await pitch.set({ position: "5x5 down ball C3" });
  await pitch.play("C4");
  await pitch.play("C3-C5");
  const opened = await reopen(pitch, Pitch);
  await expect(opened.caption).toContainText("Up has won.");
  await expect(opened.alert).toHaveCount(0);
  await opened.press("Undo");
  await opened.shows("5x5 up ball C3 men C4");
});

test("a link opens at its step of a proof, or as near as the proof goes", async ({ pitch }) => {
  await pitch.search({ position: "7x7 up ball D4", limits: "1,2,1" });
  await pitch.press("Try to defend");
  await pitch.click("A1");
  await expect(pitch.caption).toContainText("Up would win with");
  const sentence = await part(pitch, ".caption .sentence").innerText();
  const opened = await reopen(pitch, Pitch);
  await expect(part(opened, ".caption .sentence")).toHaveText(sentence);
  await opened.button("Step back").press("Control+z");
  await expect(opened.caption).toContainText("Down tries A1");

  const [first] = (await opened.element.getAttribute("proof")).split(" ");
  await opened.set({ proof: `${first} pass A1`, proofPly: null });
  await expect(opened.alert).toContainText("is not a line of any proof");
  await expect(opened.element).toHaveAttribute("proof", `${first} pass`);
});

test("the focus stays in the figure when the button that had it goes", async ({ page, pitch }) => {
  await pitch.search({ position: "5x5 up ball C3", limits: "1,1" });
  await pitch.press("Try to defend");
  await pitch.button("Back to the game").press("Enter");
  await expect(part(pitch, ".figure :focus")).toHaveCount(1);
  await pitch.button("Search").press("ArrowUp");
  await page.keyboard.press("Enter");
  await pitch.shows("5x5 down ball C3 men C4");
});

test("malformed limits can be mended in a figure that has no controls", async ({ pitch }) => {
  await pitch.set({ position: "5x5 up ball C3", limits: "1,x", panels: "board proof" });
  await expect(pitch.alert).toContainText('"x"');
  await limits(pitch).fill("1,1");
  await expect(pitch.status).toContainText("Up wins");
  await expect(limits(pitch)).toBeFocused();
});
