import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { test as base, expect, Figure, GOAL_3 } from "./figure.js";
import { Pitch } from "./phutball.js";

export { expect };

export const SCRIPT = '<script src="/pkg/minorant.js"></script>';
export const EASY = "1 2 3/4 5 6/0 7 8";
export const WON = "7x7 up ball D4 men D5";
export const TAQUIN = `<minorant-taquin board="${EASY}"><p>Fallback</p></minorant-taquin>`;
export const PHUTBALL = `<minorant-phutball position="${WON}"></minorant-phutball>`;

export const pageOf = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Notes</title><main><h1>Notes</h1>${body}</main>`;

export const taquinIn = (scope, index = 0) => new Figure(scope.locator("minorant-taquin").nth(index));
export const phutballIn = (scope, index = 0) => new Pitch(scope.locator("minorant-phutball").nth(index));

/** Whether anything has been painted on a canvas. It runs in the page. */
export const isPainted = (canvas) =>
  canvas.width > 0 &&
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);

/** Solves TAQUIN and searches PHUTBALL. */
export async function bothWork(scope) {
  const [figure, pitch] = [taquinIn(scope), phutballIn(scope)];
  await figure.press("Solve");
  await figure.shows(GOAL_3);
  await pitch.search();
  await expect(pitch.status).toContainText("Up wins");
}

/** A lecturer's site, on an origin of its own. Any test during which its page throws fails. */
export const test = base.extend({
  /** Publishes a page, under a Content Security Policy if given, and returns its address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  publish: async ({}, use) => {
    const pages = new Map();
    const files = sirv(".", { dev: true });
    const server = createServer((request, response) => {
      const page = pages.get(request.url);
      if (page) response.writeHead(200, page.headers).end(page.html);
      else files(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use((body, policy) => {
      const path = `/notes-${pages.size}`;
      const headers = { "content-type": "text/html", ...(policy && { "content-security-policy": policy }) };
      pages.set(path, { html: pageOf(body), headers });
      return `http://127.0.0.1:${server.address().port}${path}`;
    });
    server.close();
    server.closeAllConnections();
  },
  visit: async ({ page, publish }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use((...args) => page.goto(publish(...args)));
    expect(errors).toEqual([]);
  },
});
