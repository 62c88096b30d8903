import { go, init } from "minorant";
import { expect, Goban, test } from "./go.js";
import { copy, reopen } from "./share.js";

await init();

const LAMBDA_1 = [Infinity, Infinity, 0];
const PROBLEM = "(;SZ[9]AB[de][ed][ff]AW[ee]TR[ee](;B[fe];W[ef])(;B[ef]))";
/** Black can take a ko on D3, beside the target on E3. */
const KO = "(;SZ[5]AB[cb][bc][cd]AW[db][cc][ec][dd]MA[ec])";

test("every example shows what its text says", async ({ goban }) => {
  const show = async (title, verdict, order) => {
    await goban.choose("Example", title);
    await goban.search({ check: true });
    await expect(goban.status).toContainText(verdict);
    if (order) await goban.winsAtOrder(order);
    await goban.leave();
    return goban.position();
  };
  const ladder = await show("1. A ladder", /Proved.*checker replayed/s, 1);
  const { nodes } = go.capture(ladder, { target: "C3", limits: LAMBDA_1 }).proof;
  expect(nodes.some(({ move }) => /J|9/.test(move))).toBe(true);

  const broken = await show("2. A ladder breaker", /No win/);
  await expect(goban.summary).toContainText("White: C3, G7.");
  expect(await show("3. A net", /wins with D4.*checker replayed/s, 2)).toBe(broken);
  await goban.click("D4");
  await expect(goban.caption).toContainText("2 liberties");

  await show("4. A snapback", /wins with B1.*checker replayed/s, 1);
  await goban.click("B1 A1");
  await expect(goban.summary).toContainText("Target: A1, A2, B2. Liberties: B1.");
  await goban.click("B1");
  await expect(goban.caption).toContainText("Black has captured the target.");
});

test("the net's proof is walked to its end, and answers any other defence", async ({ goban }) => {
  await goban.choose("Example", "3. A net");
  const position = await goban.position();
  await goban.search();
  await goban.press("Try to defend");
  await expect(goban.caption).toContainText("D4 is a threat: if White did nothing, Black would force a win");

  const next = goban.button("Step forward");
  const said = [];
  while ((await next.getAttribute("aria-disabled")) === "false") {
    await next.click();
    const sentence = await goban.caption.locator(".sentence").innerText();
    const captured = (await goban.summary.textContent()).startsWith("Target: none");
    expect(captured, sentence).toBe(/Black captures the chain/.test(sentence));
    said.push(sentence.match(/tries|threat|captures/)[0]);
  }
  expect(said).toEqual(["tries", "threat", "tries", "captures"]);

  await goban.press("Try to defend");
  await goban.click("J1");
  await expect(goban.caption).toContainText("White tries J1, which is outside the zone");
  await goban.press("Back to the game");
  await goban.shows(position);
});

test("a game fires events, refuses a ko in the page's language, and waits for the attacker's turn", async ({
  goban,
  page,
}) => {
  await page.evaluate(() => {
    window.seen = [];
    document.addEventListener("move", ({ detail }) => window.seen.push(detail.move));
    document.addEventListener("solved", ({ detail }) => window.seen.push(detail.winner));
  });
  await goban.set({ position: KO });
  await expect(goban.element).toHaveJSProperty("target", "E3");
  await goban.click("D3");
  await expect(goban.button("Search")).toBeDisabled();
  await expect(goban.element).toContainText("Play for White first.");
  await goban.click("C3");
  await expect(goban.alert).toContainText("retakes a ko");
  await goban.set({ lang: "fr" });
  await expect(goban.alert).toContainText("il reprend aussitôt un ko");
  await goban.set({ lang: "en" });
  await goban.press("Pass");
  await goban.click("E4 A1 E2");
  await expect.poll(() => page.evaluate(() => window.seen.join(" "))).toBe("D3 pass E4 A1 E2 black");
});

test("the editor takes a pasted game, stones and a target, and bad input loses nothing", async ({
  goban,
}) => {
  const position = await goban.position();
  await goban.open("Edit the position");
  const text = goban.element.getByRole("textbox", { name: /SGF/ });
  const sketch = goban.element.locator(".draft canvas");
  await text.fill("(;SZ[7];B[cc");
  await goban.press("Load position");
  await expect(goban.alert).toContainText("cut short");
  await goban.shows(position);

  await text.fill("(;FF[4]SZ[7]C[A <b>game</b>]\n;B[cc];W[dd];B[dc])");
  await goban.choose("A click", "Chooses the target");
  await goban.click("A1", sketch);
  await expect(goban.alert).toContainText("A1 is empty");
  await goban.click("D4", sketch);
  await goban.choose("A click", "Toggles a black stone");
  await goban.click("C4 C5", sketch);
  await goban.press("Load position");
  await expect(goban.summary).toHaveText("Target: D4. Liberties: D3, E4. Black: C4, D5. White: D4.");

  await goban.set({ target: "G7" });
  await expect(goban.alert).toContainText("G7 is empty");
  await expect(goban.element).toHaveJSProperty("target", "D4");
  await goban.set({ position: "(;SZ[5]AB[cc])", target: null });
  await expect(goban.button("Search")).toBeDisabled();
  await goban.click("C3");
  await expect(goban.caption).toContainText("White to move.");
  await expect(goban.element).toHaveJSProperty("target", "C3");
});

test("a link brings back the position, even on the defender's turn", async ({ goban, context }) => {
  await goban.set({ position: KO, open: "share" });
  await goban.click("D3");
  const other = await context.newPage();
  await other.goto(await copy(goban, "Copy link"));
  const opened = new Goban(other.locator("minorant-go"));
  await opened.shows(await goban.position());
  await expect(opened.caption).toContainText("White to move.");
});

test("the search is stepped through, compared and set as an exercise", async ({ goban }) => {
  await goban.choose("Example", "4. A snapback");
  await goban.set({ panels: "search" });
  await goban.press("Run to the end");
  await expect(goban.status).toContainText("Black wins with B1");

  await goban.set({ panels: "compare" });
  await goban.press("Compare");
  await expect(goban.element.locator(".comparison [data-state=win]")).toHaveCount(8);

  await goban.set({ panels: "exercise" });
  const task = goban.element.locator(".task");
  await expect(task).toBeVisible();
  await goban.click("G7");
  await expect(goban.status).toHaveAttribute("data-state", "no-win");
  await goban.press("Try again");
  await goban.click("B1");
  await expect(goban.status).toHaveAttribute("data-state", "win");

  const snapback = await goban.summary.textContent();
  await goban.set({ seed: 1 });
  await expect(goban.summary).not.toHaveText(snapback);
  await expect(task).toBeVisible();
});

test("Undo takes back the wrong target", async ({ goban }) => {
  await goban.set({ position: "(;SZ[5]AB[cc]AW[bb])", target: null });
  await goban.click("C3");
  await goban.press("Undo");
  await goban.click("B4");
  await expect(goban.element).toHaveJSProperty("target", "B4");
});

test("an example's limits leave with it, so that a net is found", async ({ goban }) => {
  await goban.choose("Example", "1. A ladder");
  await goban.open("Edit the position");
  await goban.element
    .getByRole("textbox", { name: /SGF/ })
    .fill("(;SZ[9]AB[bf][bg][ch][dh]AW[cg][gc]MA[cg])");
  await goban.press("Load position");
  await goban.search();
  await expect(goban.status).toContainText("Black wins with D4");
});

test("a link opens a game whose target is captured", async ({ goban }) => {
  await goban.set({ position: "(;SZ[5]AB[bc][cb][dc]AW[cc]MA[cc])" });
  await goban.click("C2");
  const opened = await reopen(goban, Goban);
  await expect(opened.caption).toContainText("Black has captured the target.");
  await expect(opened.alert).toHaveCount(0);
});

test("the editor opens a problem at its setup and a game at its end, and at any other move", async ({
  goban,
}) => {
  await goban.open("Edit the position");
  const [text, move] = [
    goban.element.getByRole("textbox", { name: /SGF/ }),
    goban.element.getByLabel("After move"),
  ];
  await text.fill(PROBLEM);
  await expect(move).toHaveValue("0");
  await goban.press("Load position");
  await expect(goban.summary).toHaveText("Target: E5. Liberties: E4, F5. Black: F4, D5, E6. White: E5.");
  await goban.element.getByRole("slider").fill("1");
  await goban.press("Load position");
  await expect(goban.summary).toContainText("Black: F4, D5, F5, E6. White: E5.");
  await move.fill("3");
  await move.press("Enter");
  await expect(goban.alert).toContainText("There is no move 3");
  await expect(text).toHaveValue(PROBLEM);

  await text.fill("(;SZ[9]HA[2]AB[cc][gg];W[ee];B[ed];W[dd])");
  await expect(move).toHaveValue("3");
});

test("the tag reads SGF to its end, unless it has `move`", async ({ goban }) => {
  await goban.set({ position: PROBLEM, target: "E5" });
  await expect(goban.summary).toContainText("Target: E4, E5.");
  await goban.set({ move: 0 });
  await expect(goban.summary).toContainText("Target: E5. Liberties: E4, F5.");
  await goban.set({ move: 1 });
  await expect(goban.summary).toContainText("Target: E5. Liberties: E4.");
  await goban.set({ move: 9 });
  await expect(goban.alert).toContainText("There is no move 9");
});

test("a caveat is explained, and a living chain is called so", async ({ goban }) => {
  await goban.search({ position: "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb])", target: "B4", limits: "1" });
  await expect(goban.status).toContainText(/Black captures with C4, but by ko\..*retaking/s);
  await goban.search({ position: "(;SZ[9]AW[ba][da][ab:db]AB[ea:ec][ac:dc])", target: "B9", limits: null });
  await expect(goban.status).toContainText("This chain can never be captured.");
});
