import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { test } from "@playwright/test";
import { buildWheel, installWheel } from "../../scripts/lib/python.ts";
import { GOAL_3 } from "../browser/figure.js";
import { expect, solveTaquin, taquinIn } from "./student.js";
import { BUILD_TIMEOUT, hostPython, runIn, stage } from "./tools.js";

const NOTES = "build/examples/jupyter";

test.beforeAll(() => {
  test.setTimeout(BUILD_TIMEOUT);
  stage("jupyter", ".");
  installWheel(hostPython(), buildWheel("quick"));
});

test("each widget has a trait for every attribute of its element", async ({ page }) => {
  await page.goto("tests/browser/figures.html");
  for (const game of ["Taquin", "Graph", "Grid", "Phutball", "Go"]) {
    const attributes = await page.evaluate(
      (tag) => customElements.get(tag).observedAttributes,
      `minorant-${game.toLowerCase()}`,
    );
    const traits = runIn(NOTES, hostPython(), [
      "-c",
      `import minorant; print(*minorant.${game}().keys)`,
    ]).split(" ");
    expect(attributes.filter((name) => !traits.includes(name.replaceAll("-", "_")))).toEqual(["open"]);
  }
});

/** Opens a notebook in JupyterLab, and gives `work` a function that runs one of its cells. */
async function inJupyterLab(page, notebook, work) {
  test.slow();
  const [token, home] = [randomUUID(), resolve(NOTES, "home")];
  const flags = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    `--IdentityProvider.token=${token}`,
  ];
  const offline = [
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const env = { ...process.env, JUPYTER_CONFIG_DIR: home, JUPYTER_DATA_DIR: home, JUPYTER_RUNTIME_DIR: home };
  const server = spawn(hostPython(), ["-m", "jupyterlab", ...flags, ...offline], { cwd: NOTES, env });
  try {
    let log = "";
    server.stderr.on("data", (text) => {
      log += text;
    });
    const address = () => /http:\/\/127\.0\.0\.1:[1-9]\d*/.exec(log)?.[0];
    await expect.poll(address, { timeout: 60_000 }).toBeDefined();
    await page.setViewportSize({ width: 1280, height: 1400 });
    await page.goto(`${address()}/lab/workspaces/${token}/tree/${notebook}?token=${token}`);
    await expect(page.getByText("| Idle")).toBeVisible({ timeout: 60_000 });
    await work(async (cell) => {
      await page.locator(".jp-CodeCell .cm-content").nth(cell).click();
      await page.keyboard.press("Control+Enter");
      return page.locator(".jp-CodeCell .jp-OutputArea").nth(cell);
    });
  } finally {
    server.kill();
  }
}

test("in JupyterLab the board goes both ways between the student and Python", ({ page }) =>
  inJupyterLab(page, "taquin.ipynb", async (run) => {
    await run(0);
    const figure = taquinIn(page);
    await solveTaquin(figure);
    await expect(figure.alert).toHaveCount(0);
    await expect(await run(1)).toContainText(`The board is ${GOAL_3}`);
    await figure.shows("1 2/0 3");
  }));

test("the example notebook goes from a heuristic to a judged A*", ({ page }) =>
  inJupyterLab(page, "a-star.ipynb", async (run) => {
    await page.setViewportSize({ width: 1280, height: 6000 });
    await expect(await run(0)).toContainText("Optimal solution: 20 moves");
    await expect(await run(1)).toContainText("h=2.0, distance=1");
    await expect(await run(2)).toContainText("Admissible: True");
    await expect((await run(3)).getByRole("row")).toHaveCount(7);
    const wrong = await run(4);
    await expect(wrong).toContainText("The goal is tested when it is generated");
    await wrong.getByRole("button", { name: "Play", exact: true }).click();
    await expect(wrong.locator(".sentence strong")).toContainText("open");
    await expect(await run(5)).toContainText("your search found a cheapest path");
    const jugs = await run(6);
    await expect(jugs).toContainText("The path costs 6, and none is cheaper.");
    await expect(jugs.locator("minorant-graph")).toContainText("(4, 3)");
    await expect(page.locator(".problem")).toHaveCount(0);
  }));
