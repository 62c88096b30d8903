import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "@playwright/test";
import { GOAL_3 } from "../browser/figure.js";
import { expect, solveTaquin, taquinIn } from "./student.js";
import { BUILD_TIMEOUT, PYTHON, python, runIn, stage } from "./tools.js";

const NOTES = "build/examples/jupyter";

test.beforeAll(() => {
  test.setTimeout(BUILD_TIMEOUT);
  stage("jupyter", ".");
  python(["pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation", "--wheel-dir", NOTES, "./python"]);
  const wheel = readdirSync(NOTES).find((name) => name.endsWith(".whl"));
  python(["pip", "install", "--quiet", "--no-deps", "--force-reinstall", `${NOTES}/${wheel}`]);
});

test("the Python package passes its linter and its type checker", () => {
  python(["ruff", "check", "--no-cache", "python"]);
  python(["ruff", "format", "--no-cache", "--check", "python"]);
  python(["mypy", "--strict", "--follow-untyped-imports", "--cache-dir", "build/mypy", "python/minorant"]);
});

test("each widget has a trait for every attribute of its element", async ({ page }) => {
  await page.goto("tests/browser/figures.html");
  for (const game of ["Taquin", "Phutball", "Go"]) {
    const attributes = await page.evaluate(
      (tag) => customElements.get(tag).observedAttributes,
      `minorant-${game.toLowerCase()}`,
    );
    const traits = runIn(NOTES, resolve(PYTHON), [
      "-c",
      `import minorant; print(*minorant.${game}().keys)`,
    ]).split(" ");
    expect(attributes.filter((name) => !traits.includes(name.replaceAll("-", "_")))).toEqual(["open"]);
  }
});

test("in JupyterLab the board goes both ways between the student and Python", async ({ page }) => {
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
  const server = spawn(resolve(PYTHON), ["-m", "jupyterlab", ...flags, ...offline], { cwd: NOTES, env });
  try {
    let log = "";
    server.stderr.on("data", (text) => {
      log += text;
    });
    const address = () => /http:\/\/127\.0\.0\.1:[1-9]\d*/.exec(log)?.[0];
    await expect.poll(address, { timeout: 60_000 }).toBeDefined();
    await page.setViewportSize({ width: 1280, height: 1400 });
    await page.goto(`${address()}/lab/tree/taquin.ipynb?token=${token}`);
    await expect(page.getByText("| Idle")).toBeVisible({ timeout: 60_000 });
    const run = async (cell) => {
      await page.locator(".jp-Cell .cm-content").nth(cell).click();
      await page.keyboard.press("Control+Enter");
    };
    await run(0);
    const figure = taquinIn(page);
    await solveTaquin(figure);
    await expect(figure.alert).toHaveCount(0);
    await run(1);
    await expect(page.getByText(`The board is ${GOAL_3}`)).toBeVisible();
    await figure.shows("1 2/0 3");
  } finally {
    server.kill();
  }
});
