// What the lab's code cannot do to the page that it is on.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, SCRIPT, test } from "./host.js";
import { Lab, MANHATTAN } from "./lab.js";

const TAG = '<minorant-taquin board="1 2 3/4 5 6/0 7 8" open="lab"></minorant-taquin>';
const labIn = (page) => new Lab(page.locator("minorant-taquin"));

test("it reaches neither the page, its cookies, its storage nor the network", async ({ page, visit }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response
      .writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" })
      .end("");
  });
  server.on("upgrade", (request, socket) => requests.push(request.url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${server.address().port}`;
  await visit(SCRIPT + TAG);
  await page.evaluate(async (host) => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
    new BroadcastChannel("notes").onmessage = ({ data }) => window.heard.push(data);
    await fetch(`http://${host}/from-the-page`);
  }, host);

  const lab = labIn(page);
  await lab.run(`
    const reached = ["document", "window", "parent", "localStorage", "cookieStore"].filter((name) => name in self);
    const attempt = (name, act) => { try { act(); reached.push(name); } catch {} };
    attempt("indexedDB", () => indexedDB.open("notes"));
    attempt("importScripts", () => importScripts("http://${host}/script"));
    attempt("xhr", () => { const x = new XMLHttpRequest(); x.open("GET", "http://${host}/xhr", false); x.send(); });
    const nested = URL.createObjectURL(new Blob(['fetch("http://${host}/nested").catch(() => {})']));
    for (const act of [
      () => fetch("http://${host}/fetch", { mode: "no-cors" }),
      () => import("http://${host}/module"),
      () => new WebSocket("ws://${host}/socket"),
      () => new EventSource("http://${host}/events"),
      () => new Worker(nested),
      () => new BroadcastChannel("notes").postMessage("hello"),
      () => [null, "ready", { type: "done", id: -1 }].forEach((data) => postMessage(data)),
    ]) Promise.resolve().then(act).catch(() => {});
    const until = Date.now() + 500;
    function h() {
      if (Date.now() > until) throw new Error("origin " + origin + ", reached [" + reached + "]");
      for (const start = Date.now(); Date.now() === start; );
      return 0;
    }`);
  await expect(lab.alert).toContainText("origin null, reached []");
  server.close();
  expect(requests).toEqual(["/from-the-page"]);
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test("an endless loop is ended by Stop or by the time limit, and the page lives", async ({ page, visit }) => {
  await visit(SCRIPT + TAG);
  const lab = labIn(page);
  await lab.run("function h() { while (true) {} }");
  await expect.poll(() => page.frames().length).toBe(2);
  await lab.press("Solve");
  await expect(lab.status.first()).toContainText("Optimal");
  await lab.element.locator("[data-panel=lab]").getByRole("button", { name: "Stop" }).click();
  await expect(lab.verdict).toContainText("Stopped");
  expect(page.frames()).toHaveLength(1);

  await lab.run("while (true) {}");
  await expect(lab.alert).toContainText("endless loop");
  expect(page.frames()).toHaveLength(1);
  await lab.run(MANHATTAN);
  await expect(lab.verdict).toContainText("Admissible");
  await lab.element.evaluate((element) => element.remove());
  await expect.poll(() => page.frames().length).toBe(1);
});

const BASE = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const [HASH] = /'sha256-[^']+'/.exec(readFileSync("docs/embedding.md", "utf8"));

test("it runs under the documented policy", async ({ page, visit }) => {
  await visit(SCRIPT + TAG, `${BASE} ${HASH}; worker-src blob:`);
  await labIn(page).run(MANHATTAN);
  await expect(labIn(page).verdict).toContainText("Admissible");
});

for (const policy of [
  `${BASE}; worker-src blob:`,
  `${BASE} ${HASH}; worker-src 'none'`,
  `${BASE}; worker-src blob:; require-trusted-types-for 'script'; trusted-types lit-html minorant`,
]) {
  test(`the panel says that it may not run, and files still work, under ${policy}`, async ({
    page,
    visit,
  }) => {
    await visit(SCRIPT + TAG, policy);
    const lab = labIn(page);
    await lab.run(MANHATTAN);
    await expect(lab.alert).toContainText("security policy");
    await lab.upload("1 2 3/4 5 6/7 0 8,2");
    await expect(lab.verdict).toContainText("Not admissible");
  });
}

for (const [lesson, run, verdict] of [
  ["admissible-heuristics", "Run", "Admissible on the 3×3"],
  ["admissible-heuristics.fr", "Exécuter", "Admissible sur le 3×3"],
  ["threat-search", "Run", "find all 7 wins"],
  ["threat-search.fr", "Exécuter", "trouvent les 7 gains"],
]) {
  test(`${lesson} ends with its lab, which runs from file://`, async ({ page }) => {
    await page.goto(new URL(`../../www/lessons/${lesson}.html`, import.meta.url).href);
    const lab = new Lab(page.locator("main > section:last-child figure > :first-child"));
    await lab.press(run);
    await expect(lab.verdict).toContainText(verdict);
  });
}

/** Code that answers every job with the message that `forge` makes from the real reply. */
const forging = (forge) => `
  const forge = ${forge};
  const post = self.postMessage.bind(self);
  self.postMessage = (reply) => {
    if (reply === "ready") return;
    const real = typeof reply === "string" ? JSON.parse(reply) : reply;
    if (real.type !== "progress") [forge(real)].flat().forEach((message) => post(message));
  };
  const strings = Object.assign(['<b id="marker">marker</b>'], { raw: [] });
  const template = { _$litType$: 1, strings, values: [] };
  const withTemplates = (value) =>
    JSON.parse(JSON.stringify(value), (key, it) => (key === "g" || key === "move" ? template : it));
  ${MANHATTAN}`;

test("it cannot put markup in the page, as an object or as JSON", async ({ page, visit }) => {
  await visit(SCRIPT + TAG.replace('open="lab"', 'open="lab search" algorithm="a-star" step="9"'));
  const lab = labIn(page);
  const refusal =
    "{ type: 'refused', id: real.id, error: { message: 'no', code: '', detail: { reason: '' } } }";
  // Both objects are ignored, so the real reply that follows them is shown.
  await lab.run(forging(`(real) => [withTemplates(real), ${refusal}, JSON.stringify(real)]`));
  await expect(lab.element).toHaveAttribute("heuristic", "own");
  await expect(lab.element.locator(".nodes td").first()).toBeVisible();
  await expect(page.locator("#marker")).toHaveCount(0);
  await expect(lab.verdict).toContainText("Admissible");

  await lab.run(forging("(real) => JSON.stringify(withTemplates(real))"));
  await expect(lab.element).toHaveAttribute("heuristic", "own");
  await expect(lab.element.locator(".nodes td").or(lab.alert).first()).toBeVisible();
  await expect(page.locator("#marker")).toHaveCount(0);
});

test("a report that makes no sense leaves the figure working, in any game", async ({ page, visit }) => {
  await visit(
    `${SCRIPT}${TAG}<minorant-phutball lang="fr" position="5x5 up ball C3" open="lab"></minorant-phutball>`,
  );
  const lab = labIn(page);
  await lab.run(
    forging("({ id }) => JSON.stringify({ type: 'done', id, report: { counterexample: { board: 7 } } })"),
  );
  await expect(lab.alert).toContainText("makes no sense");
  await lab.run(MANHATTAN);
  await expect(lab.verdict).toContainText("Admissible");

  const french = new Lab(page.locator("minorant-phutball"));
  const error = { message: "", code: "", detail: { reason: "not-text" } };
  await french.type(
    forging(`({ id }) => JSON.stringify({ type: 'refused', id, error: ${JSON.stringify(error)} })`),
  );
  await french.press("Exécuter");
  await expect(french.alert).toContainText("pas de sens");
  await french.type("function moves(position, order, legal) { return []; }");
  await french.press("Exécuter");
  await expect(french.alert).toHaveCount(0);
  await expect(french.verdict).toBeVisible();
});
