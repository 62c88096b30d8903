// The built script in the places and under the policies that course notes come with.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { REVERSED_5 } from "./figure.js";
import { bothWork, expect, PHUTBALL, pageOf, SCRIPT, TAQUIN, taquinIn, test } from "./host.js";

const BOTH = TAQUIN + PHUTBALL;
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const hosted = (url) => `<script src="/pkg/minorant.js" data-minorant-worker="${url}"></script>`;
const nameOf = (url) => (url.startsWith("blob:") ? "blob" : url.split("/").at(-1));
const workerUrls = (page) => [...new Set(page.workers().map((worker) => nameOf(worker.url())))];

test("from file://, with no request but for the script", async ({ page }, info) => {
  const [file, script] = [info.outputPath("notes.html"), pathToFileURL("pkg/minorant.js").href];
  writeFileSync(file, pageOf(`<script src="${script}"></script>${BOTH}`));
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await bothWork(page);
  expect(workerUrls(page)).toEqual(["blob"]);
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([page.url(), script]);
});

test("from a second origin", async ({ page, visit, baseURL }) => {
  await visit(`<script src="${baseURL}pkg/minorant.js"></script>${BOTH}`);
  await bothWork(page);
  expect(workerUrls(page)).toEqual(["blob"]);
});

test("in a sandboxed frame, where storage throws", async ({ page, visit, publish }) => {
  await visit(
    `<iframe sandbox="allow-scripts" width="900" height="600" src="${publish(SCRIPT + BOTH)}"></iframe>`,
  );
  await bothWork(page.frameLocator("iframe"));
  await expect(page.frames()[1].evaluate(() => localStorage)).rejects.toThrow(/sandboxed/);
});

test("loaded twice, beside an AMD loader, it adds no global of its own", async ({ page, visit }) => {
  const loader = `<script>
    window.define = Object.assign(() => { throw new Error("captured"); }, { amd: {} });
    window.require = window.define;
    const before = Object.keys(window);
  </script>`;
  await visit(loader + SCRIPT + TAQUIN + SCRIPT + PHUTBALL);
  await bothWork(page);
  const added = await page.evaluate("Object.keys(window).filter((key) => !before.includes(key))");
  // Lit keeps a list of its versions, and Playwright has globals too.
  expect(added.filter((key) => !/^(lit|reactiveElement|__p)/.test(key))).toEqual([]);
});

const TRUSTED = "require-trusted-types-for 'script'; trusted-types lit-html";
for (const [name, script, policy, workers, violated] of [
  ["blob workers allowed", SCRIPT, `${STRICT}; worker-src blob:`, ["blob"], []],
  ["a self-hosted worker", hosted("/pkg/minorant-worker.js"), STRICT, ["minorant-worker.js"], ["worker-src"]],
  ["a self-hosted worker that is missing", hosted("/nowhere.js"), STRICT, [], ["worker-src"]],
  ["no worker at all", SCRIPT, `${STRICT}; worker-src 'none'`, [], ["worker-src"]],
  ["Trusted Types", SCRIPT, `${STRICT}; worker-src blob:; ${TRUSTED} minorant`, ["blob"], []],
  [
    "Trusted Types for Lit alone",
    SCRIPT,
    `${STRICT}; ${TRUSTED}`,
    [],
    ["trusted-types", "require-trusted-types-for"],
  ],
]) {
  test(`under a strict policy with ${name}`, async ({ page, visit }) => {
    await page.addInitScript(() => {
      window.violated = new Set();
      addEventListener("securitypolicyviolation", (event) => window.violated.add(event.effectiveDirective));
    });
    await visit(script + BOTH, policy);
    await bothWork(page);
    await expect.poll(() => workerUrls(page)).toEqual(workers);
    expect(await page.evaluate(() => [...window.violated])).toEqual(violated);
  });
}

test("with no worker, an endless search reports progress and stops", async ({ page, visit }) => {
  await visit(`${SCRIPT}<minorant-taquin board="${REVERSED_5}"></minorant-taquin>`, STRICT);
  const figure = taquinIn(page);
  await figure.press("Solve");
  await expect(figure.element).toContainText(/Nodes generated\s*[1-9]/);
  await figure.press("Stop");
  await expect(figure.status).toContainText("Stopped");
});

test("with wasm blocked, it shows the fallback content and what to allow", async ({ page, visit }) => {
  await visit(`${SCRIPT}${TAQUIN}<div lang="fr">${TAQUIN}</div>`, "script-src 'self'");
  await expect(taquinIn(page).alert).toHaveText(/add 'wasm-unsafe-eval' to its script-src/);
  await expect(taquinIn(page, 1).alert).toHaveText(/ajoutez 'wasm-unsafe-eval'/);
  await expect(page.getByText("Fallback").first()).toBeVisible();
});
