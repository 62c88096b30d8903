// Each game on one screen.

import { violations } from "./axe.js";
import { GOAL_4 } from "./figure.js";
import { Goban } from "./go.js";
import { Pitch } from "./phutball.js";
import { expect, test } from "./workbench.js";

const GAMES = ["taquin", "graph", "grid", "phutball", "go"];
const [LAPTOP, MONITOR, PHONE] = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 375, height: 667 },
];
const BOARD = ":is(.board canvas, .still canvas, svg.map)";
const MOST_CONTROLS = 12;

/** What must be in sight in a panel, and the part of that which a phone has room for. */
const IN_SIGHT = {
  play: { wide: [".main", ".detail"], phone: [BOARD, ".transport"] },
  search: {
    wide: [BOARD, ".picture :is(canvas, .map)", ".code", ".list"],
    phone: [".picture :is(canvas, .map)", ".playback", ".sentence"],
  },
  compare: { wide: [".settings"], phone: [".primary"] },
  // On a phone, Run turns from the code to the verdict.
  lab: { wide: [".result", ".primary"], phone: [".picture :is(.primary, .status)"] },
  other: { wide: [], phone: [".picture :is(canvas, .chart, .map)", ".result"] },
};

/** A grid is searched as it changes, so only its hand trace and its Watch have a main button. */
const GRID = {
  inSight: {
    compare: { wide: [".legend"], phone: [".sides > :last-child canvas", ".sides > :last-child .status"] },
  },
  actions: {
    // This example has the longest sentence.
    play: (desk) => desk.element.locator(".tools select").selectOption("manhattan"),
    compare: (desk) => desk.set({ weight: 2, versus: "greedy" }),
    exercise: (desk) => desk.part(".exercise button").last().click(),
  },
};

const pressMain = (desk) => desk.part(".primary").first().click();
const settled = (desk) => expect(desk.part("[data-state=running]")).toHaveCount(0);

async function answer(desk, text) {
  await desk.panel.getByRole("textbox").last().fill(text);
  await pressMain(desk);
  await expect(desk.part(".feedback, .problem")).toBeVisible();
}

async function runLab(desk) {
  await pressMain(desk);
  await expect(desk.part(".status").first()).toBeVisible();
  await settled(desk);
}

/** The main action of each panel that has one. None names a button, so that they serve in both languages. */
const ACTIONS = {
  async play(desk) {
    await pressMain(desk);
    await expect(desk.part(".playback")).toBeVisible();
  },
  search: (desk) => desk.panel.getByRole("slider").fill("12"),
  async compare(desk) {
    await desk.set({ maxNodes: 20_000, compareNodes: 10_000 });
    await pressMain(desk);
    await expect(desk.part(".runs")).toBeVisible();
    await expect(desk.part(".primary")).toBeVisible();
  },
  async exercise(desk, game) {
    if (game === "taquin") return answer(desk, "1");
    if (game === "graph") return desk.part("[data-node=A]").click();
    await desk.set({ maxNodes: null });
    await expect(desk.part(".task")).toBeVisible();
    await desk.part(".exercise button").last().click();
  },
  check: (desk) => answer(desk, "UR"),
  trace: (desk) => answer(desk, GOAL_4),
  lab: runLab,
  "search-lab": runLab,
};

for (const game of GAMES) {
  // The colours do not depend on the language, nor the layout on the colours, so two visits cover both.
  for (const [name, colorScheme] of [
    [game, "light"],
    [`${game}.fr`, "dark"],
  ]) {
    test(`every panel and tool of ${name} fits one screen, and satisfies axe in the ${colorScheme}`, async ({
      page,
      open,
    }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      const desk = await open(name);
      const sizes = [PHONE, MONITOR, LAPTOP];
      const fits = async (what, { wide, phone }) => {
        // Each round starts at the size where the last one ended, which saves a resize.
        for (const size of sizes.reverse()) {
          await page.setViewportSize(size);
          await desk.fits(`${what}, at ${size.width} px`, size === PHONE ? phone : [...wide, ...phone]);
        }
      };
      const isAccessible = async (what) => expect.soft(await violations(page), what).toEqual([]);

      for await (const panel of desk.panels()) {
        const own = game === "grid" ? GRID : undefined;
        const parts = own?.inSight[panel] ?? IN_SIGHT[panel.replace("search-", "")] ?? IN_SIGHT.other;
        await expect(desk.part(parts.phone[0]).first()).toBeVisible();
        await fits(panel, parts);
        const controls = desk.part(":is(button, select, input, textarea, summary):not([role=tab]):visible");
        expect.soft(await controls.count(), `the controls of ${panel}`).toBeLessThanOrEqual(MOST_CONTROLS);
        if (panel in ACTIONS) {
          await (own?.actions[panel] ?? ACTIONS[panel])(desk, game);
          await fits(`${panel}, once used`, parts);
        }
        await isAccessible(panel);
        for (const tab of await desk.part("[role=tab]").all()) {
          await tab.click();
          await desk.fits(`${panel}, ${await tab.innerText()}`);
        }
        if (panel === "search") {
          await desk.part(".extras .icon").click();
          await expect(desk.part(".sentence strong")).not.toBeEmpty();
          await settled(desk);
          await fits("the end of the search", { wide: [BOARD], phone: [".playback"] });
        }
      }
      await page.setViewportSize(LAPTOP);
      await desk.modes.first().click();
      for (const tool of await desk.tools.all()) {
        await tool.click();
        await desk.fits(await tool.innerText(), [":is(.drawer, .editor, .source)"]);
        await isAccessible(await tool.innerText());
      }
    });
  }

  test(`every control of ${game} is in sight after two clicks at most`, async ({ open }) => {
    const desk = await open(game);
    const folds = desk.element.locator("details:not([open])");
    for (const opener of [...(await desk.modes.all()), ...(await desk.tools.all())]) {
      await opener.click();
      // A fold or a tab takes the second click, so neither may hide a fold of its own.
      await expect(folds.locator("details")).toHaveCount(0);
      // The first tab is already open.
      const tabs = await desk.element.locator(".workbench > [role=tablist] [role=tab]").all();
      for (const tab of tabs.slice(1)) {
        await tab.click();
        await expect(folds, await tab.innerText()).toHaveCount(0);
      }
    }
  });

  test(`the modes, the tools and Watch of ${game} work by keyboard`, async ({ page, open }) => {
    const desk = await open(game);
    const { keyboard } = page;
    await desk.modes.first().focus();
    const modes = ["play", "watch", "compare", "practise", "lab"].slice(0, await desk.modes.count());
    for (const mode of [...modes, "play"]) {
      await expect(desk.element).toHaveAttribute("mode", mode);
      await expect(desk.modes.nth(modes.indexOf(mode))).toBeFocused();
      await keyboard.press("ArrowRight");
    }

    await expect(desk.part(".code")).toBeVisible();
    // The keys must also work on a page where nothing has the focus.
    await desk.modes.nth(1).blur();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await keyboard.press(key);
    await expect(desk.element).toHaveJSProperty("step", 1);
    await keyboard.press("Space");
    await expect(desk.element).not.toHaveJSProperty("step", 1);
    await keyboard.press("Space");
    await expect(desk.button("Play")).toBeVisible();

    for (const tool of await desk.tools.all()) {
      await tool.press("Enter");
      await expect(tool).toHaveAttribute("aria-expanded", "true");
      await desk.element.locator(".frame").press("Escape");
      await expect(tool).toHaveAttribute("aria-expanded", "false");
      await expect(tool).toBeFocused();
    }
  });
}

test("Phutball's rules and whose turn it is are in sight, on the standard board too", async ({ open }) => {
  for (const name of ["phutball", "phutball.fr"]) {
    const desk = await open(name);
    for (const position of ["9x9 up ball E5", "15x19 up ball H10"]) {
      await desk.set({ position });
      await desk.fits(`${name}, ${position}`, [BOARD, ".turn"]);
      await expect(desk.part(".rules p").last()).toBeInViewport({ ratio: 1 });
    }
  }
});

test("a desk follows its box, not the window", async ({ open }) => {
  const desk = await open("taquin");
  await desk.tab("Watch");
  await expect(desk.part(".code")).toBeVisible();
  await desk.element.evaluate((element) => element.style.setProperty("width", "400px"));
  await desk.fits("a narrow column", [".tree canvas", ".playback"]);
  await expect(desk.part(".code")).toHaveCount(0);
  await desk.panel.getByRole("tab", { name: "A*" }).click();
  await desk.fits("its pseudocode", [".code", ".playback"]);
});

test("`open` chooses the mode that holds a panel, and `mode` opens one of its panels", async ({ open }) => {
  const desk = await open("taquin");
  for (const [properties, mode, panel] of [
    [{ open: "search" }, "watch", "search"],
    [{ open: "compare" }, "compare", "compare"],
    [{ open: "check options" }, "practise", "check"],
    [{ open: "admissibility" }, "lab", "admissibility"],
    [{ mode: "practise" }, "practise", "exercise"],
  ]) {
    await desk.set(properties);
    await expect(desk.element).toHaveAttribute("mode", mode);
    await expect(desk.panel).toHaveAttribute("data-panel", panel);
  }
});

/** Runs in the page. It gives the middle of all that is drawn in the path's colour, if any is in view. */
function pathIn(canvas) {
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const red = [...new Uint32Array(data.buffer).entries()].filter(([, colour]) => colour === 0xff1e2ca3);
  const mean = (along) => red.reduce((sum, [i]) => sum + along(i), 0) / red.length;
  return red.length > 0 ? { x: mean((i) => i % width), y: mean((i) => i / width) } : null;
}

test("the tree pans, zooms and follows, shows the node that is clicked, and plays its solution", async ({
  page,
  open,
}) => {
  const desk = await open("taquin");
  const start = "4 1 3/7 2 5/8 0 6";
  await desk.set({ board: start, mode: "watch", step: 3 });
  const [board, path] = [desk.part(".still canvas"), () => desk.tree.evaluate(pathIn)];
  await expect(desk.part(".sum")).toContainText("Node 2");
  await expect.poll(path).not.toBeNull();

  // At this step the tree is the start above its first child, in the middle of the box.
  const [box, before] = [await desk.tree.boundingBox(), await path()];
  await desk.tree.click({ position: { x: before.x, y: 30 } });
  await expect(desk.part(".sum")).toContainText("Node 1");
  await expect(board).toHaveAccessibleName(/^Row 1: 4, 1, 3. Row 2: 7, 2, 5. Row 3: 8, blank, 6/);
  await desk.tree.press("ArrowDown");
  await expect(desk.part(".sum")).toContainText("Moves: 2");

  await page.mouse.move(box.x + 20, box.y + 20);
  await page.mouse.down();
  await page.mouse.move(box.x + 80, box.y + 60, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await path()).x - before.x)).toBe(60);
  await page.mouse.move(box.x + 5, box.y + box.height - 5);
  await page.mouse.wheel(0, -2000);
  await expect.poll(path).toBeNull();
  await desk.press("Step forward");
  await expect.poll(path).not.toBeNull();

  await desk.press("Run to the end");
  await desk.press("Play this solution");
  await expect(desk.part(".sum")).toContainText("Node 1");
  await desk.choose("Speed", "16×");
  await expect(board).toHaveAccessibleName(/^Row 1: 1, 2, 3. Row 2: 4, 5, 6. Row 3: 7, 8, blank/);
  await desk.shows(start);
});

test("the demonstration waits at the threat, and pointing at a defence shows it on the board", async ({
  page,
  open,
}) => {
  await page.clock.install();
  const pitch = new Pitch((await open("phutball")).element);
  await pitch.search({ position: "7x9 up ball D5 men D6 C7" });
  await expect(pitch.caption).toContainText("Can you stop it?");
  await page.clock.runFor(30_000);
  await expect(pitch.caption).toContainText(/D8 is a threat.*Can you stop it\?/s);

  const men = pitch.element.locator("p.unseen");
  await pitch.defences.filter({ hasText: "A man on D9" }).hover();
  await expect(men).toContainText("D9");
  await pitch.status.hover();
  await expect(men).not.toContainText("D9");
});

test("a right answer is green, and a ko has not the tick of a clean win", async ({ open }) => {
  const GREEN = "rgb(31, 112, 69)";
  const desk = await open("taquin");
  await desk.set({ mode: "practise", seed: 7 });
  for (const [text, verdict, isGreen] of [
    ["1", "No: the answer is 14.", false],
    ["14", "Right.", true],
  ]) {
    await answer(desk, text);
    await expect(desk.part(".marked")).toHaveText(verdict);
    await (isGreen ? expect(desk.part(".marked")) : expect(desk.part(".marked")).not).toHaveCSS(
      "color",
      GREEN,
    );
  }

  const goban = new Goban((await open("go")).element);
  const sign = goban.status.locator("path");
  await goban.search();
  await expect(sign).toHaveCSS("color", GREEN);
  const tick = await sign.getAttribute("d");
  await goban.search({ position: "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb])", target: "B4", limits: "1" });
  await expect(goban.status).toContainText("but by ko");
  await expect(sign).not.toHaveAttribute("d", tick);
  await expect(sign).not.toHaveCSS("color", GREEN);
});
