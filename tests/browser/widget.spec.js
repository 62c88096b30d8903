import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Figure, GOAL_3, HARDEST_3 } from "./figure.js";
import { Pitch } from "./phutball.js";

/** Runs in the page. Loads the module from a blob, as Jupyter does, and renders a view of a mock model. */
async function mount({ source, state, kernel }) {
  const events = new EventTarget();
  window.saved = { ...state };
  window.model = {
    get: (key) => state[key],
    set(key, value) {
      state[key] = value;
      events.dispatchEvent(new Event(`change:${key}`));
    },
    on: (name, listener) => events.addEventListener(name, listener),
    save_changes() {
      if (!kernel) throw new Error("not implemented");
      window.saved = { ...state };
    },
  };
  const widget = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  window.addView = () => {
    const el = document.createElement("div");
    document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" }).append(el);
    return widget.default.render({ model: window.model, el });
  };
  window.closeView = window.addView();
}

let errors;
test.beforeEach(async ({ page }) => {
  errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.route("**/notebook", (route) =>
    route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
  );
  await page.goto("/notebook");
});
test.afterEach(() => expect(errors).toEqual([]));

async function show(page, state, { kernel = true } = {}) {
  await page.evaluate(mount, { source: readFileSync("pkg/widget.js", "utf8"), state, kernel });
  return new Figure(page.locator("minorant-taquin").first());
}

const assign = (page, key, value) => page.evaluate((entry) => window.model.set(...entry), [key, value]);
const saved = (page) => expect.poll(() => page.evaluate(() => window.saved));

test("values set attributes, and the student's moves are saved", async ({ page }) => {
  const figure = await show(page, { board: HARDEST_3, size: "", distances: true });
  await saved(page).toEqual({ board: HARDEST_3, size: "3x3", distances: true });
  await expect(figure.element).toHaveJSProperty("distances", true);
  await figure.click(1);
  await saved(page).toMatchObject({ board: "8 6 7/2 5 4/3 1 0" });

  await assign(page, "distances", false);
  await expect(figure.element).toHaveJSProperty("distances", false);
  await assign(page, "board", "1 2 3/4 5 6/0 7 8");
  await figure.press("Solve");
  await saved(page).toEqual({ board: GOAL_3, size: "3x3", distances: false });
});

test("values are saved in the type that they had", async ({ page }) => {
  const position = "7x9 up ball D5";
  await show(page, { game: "phutball", position, max_nodes: 1000, limits: [1, 1], check: false, seed: null });
  const pitch = new Pitch(page.locator("minorant-phutball"));
  await expect(pitch.element).toHaveJSProperty("maxNodes", 1000);
  await expect(pitch.element).toHaveJSProperty("limits", "1,1");
  await pitch.set({ maxNodes: 2000, check: true, seed: 3 });
  await saved(page).toEqual({
    game: "phutball",
    position,
    max_nodes: 2000,
    limits: [1, 1],
    check: true,
    seed: 3,
  });
  await pitch.play("D6");
  await saved(page).toMatchObject({ position: "7x9 down ball D5 men D6" });
});

test("two views stay in step, and one outlives the other", async ({ page }) => {
  const first = await show(page, { board: HARDEST_3 });
  await page.evaluate(() => void window.addView());
  await first.click(1);
  const last = new Figure(page.locator("minorant-taquin").last());
  await last.shows("8 6 7/2 5 4/3 1 0");
  await page.evaluate(() => window.closeView());
  await expect(page.locator("minorant-taquin")).toHaveCount(1);
  await last.click(1);
  await saved(page).toEqual({ board: HARDEST_3 });
});

test("a bad value shows its cause, and the model gets the good board back", async ({ page }) => {
  const figure = await show(page, { board: HARDEST_3 });
  await expect(figure.canvas).toBeVisible();
  await assign(page, "board", "1 1/2 0");
  await expect(figure.alert).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.model.get("board"))).toBe(HARDEST_3);
});

test("it plays with no kernel to save to, as in MyST", async ({ page }) => {
  const figure = await show(page, { board: "1 2 3/4 5 6/0 7 8", lang: "fr" }, { kernel: false });
  await figure.press("Résoudre");
  await figure.shows(GOAL_3);
});

test("an unknown game is named, as text", async ({ page }) => {
  await show(page, { game: "<b>chess</b>" });
  await expect(page.getByText('Minorant has no game called "<b>chess</b>".')).toBeVisible();
});
