// Browsers that are old, or that kill a worker.

import { bothWork, expect, PHUTBALL, SCRIPT, TAQUIN, taquinIn, test } from "./host.js";

for (const [lack, remove] of Object.entries({
  DecompressionStream: "delete window.DecompressionStream",
  toSorted: "delete Array.prototype.toSorted",
  "color-mix": "CSS.supports = () => false",
})) {
  test(`a browser without ${lack} gets a plain message, and the fallback`, async ({ page, visit }) => {
    await page.addInitScript(remove);
    await visit(`${SCRIPT}${TAQUIN}<div lang="fr">${PHUTBALL}</div>${SCRIPT}`);
    await expect(page.getByText("This figure needs a newer browser: Safari 16.4")).toBeVisible();
    await expect(page.getByText("navigateur plus récent")).toBeVisible();
    await expect(page.getByText("Fallback")).toBeVisible();
  });
}

/** Each of the first `victims` workers is ended, with no event, as its first job is sent. */
function killWorkers(victims) {
  const { postMessage } = Worker.prototype;
  let left = victims;
  Worker.prototype.postMessage = function (message) {
    if (message.type === "start" && left-- > 0) this.terminate();
    postMessage.call(this, message);
  };
}

test("a worker that dies without an error is replaced, and its search goes on", async ({ page, visit }) => {
  await page.addInitScript(killWorkers, 1);
  await visit(SCRIPT + TAQUIN + PHUTBALL);
  await bothWork(page);
});

test("a search that kills its second worker too ends with an error", async ({ page, visit }) => {
  await page.addInitScript(killWorkers, 2);
  await visit(SCRIPT + TAQUIN + PHUTBALL);
  await taquinIn(page).press("Solve");
  await expect(taquinIn(page).alert).toContainText("stopped answering");
  await bothWork(page);
});

test("code that is copied is ASCII, keeps its language, and warns of a local file", async ({ page }) => {
  await page.goto(new URL("../../www/games/phutball.fr.html", import.meta.url).href);
  const element = page.locator("minorant-phutball");
  await element.evaluate((it) => Object.assign(it, { limits: "∞,∞", open: "share" }));
  await element.getByRole("button", { name: "Copier le code d’intégration" }).click();
  await expect(element.locator(".share textarea")).toHaveValue(
    /^[ -~\n]*limits="&#8734;,&#8734;"[ -~]* lang="fr"[ -~]*$/,
  );
  await expect(element.locator(".share")).toContainText("fichier de cet ordinateur");
});
