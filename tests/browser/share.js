import { readFileSync } from "node:fs";
import { test as base, expect, Figure } from "./figure.js";

export { expect };

export const taquin = (page, nth = 0) => new Figure(page.locator("minorant-taquin").nth(nth));

/** Serves a lecturer's notes, beside a lone copy of the script. */
export async function notes(context, body) {
  const script = readFileSync("pkg/minorant.js");
  await context.route("/course/minorant.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: script }),
  );
  await context.route(/\/course\/notes\.html/, (route) =>
    route.fulfill({
      contentType: "text/html; charset=utf-8",
      body: `<!doctype html><html lang="en">${body}`,
    }),
  );
  return "/course/notes.html";
}

/** Presses a button of the share panel, and returns the text that it shows. */
export async function copy(figure, name) {
  await figure.press(name);
  return figure.element.getByRole("textbox", { name: "Text to copy" }).inputValue();
}

/** Fails any test during which a page throws. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** Copies a figure's link, and opens it in another tab. `Kind` is the class that stands for the figure. */
export async function reopen(figure, Kind) {
  const tag = await figure.element.evaluate((element) => {
    element.open = `${element.open ?? ""} share`;
    return element.localName;
  });
  const other = await figure.element.page().context().newPage();
  await other.goto(await copy(figure, "Copy link"));
  return new Kind(other.locator(tag).first());
}
