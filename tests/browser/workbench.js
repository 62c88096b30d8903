import { test as base, expect, Figure } from "./figure.js";

export { expect };

/** Runs in the page. It lists what is wrong with the layout, given the parts that must be in sight. */
function faultsOf(figure, wanted) {
  const [faults, root, page] = [[], figure.shadowRoot, document.documentElement];
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("The page scrolls.");
  // A phone has no room for a long result, which scrolls in its card.
  const mayScroll = (box) => figure.clientWidth < 500 && box.matches(".result");
  for (const box of root.querySelectorAll(".workbench, .screen, .column, .card, [role=tablist]")) {
    const excess = Math.max(
      mayScroll(box) ? 0 : box.scrollHeight - box.clientHeight,
      box.scrollWidth - box.clientWidth,
    );
    if (excess > 1) faults.push(`"${box.className || box.ariaLabel}" overflows by ${excess} px.`);
  }
  for (const selector of wanted) {
    const {
      top,
      left,
      bottom,
      right,
      height = 0,
    } = root.querySelector(selector)?.getBoundingClientRect() ?? {};
    const isWithin = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    if (!isWithin || height < 12) faults.push(`${selector} is out of sight.`);
  }
  return faults;
}

/** The workbench of any game, as a user meets it. */
export class Workbench extends Figure {
  constructor(element) {
    super(element);
    this.panel = element.getByRole("tabpanel");
    this.modes = element.locator(".toolbar [role=tab]");
    this.tools = element.locator(".tools > button");
    this.tree = element.locator(".tree canvas");
  }

  part(selector) {
    return this.panel.locator(selector);
  }

  /** Opens each panel of each mode in turn, and yields its name. */
  async *panels() {
    for (const mode of await this.modes.all()) {
      await mode.click();
      const tabs = await this.element.locator(".workbench > [role=tablist] [role=tab]").all();
      for (let i = 0; i === 0 || i < tabs.length; i++) {
        await tabs[i]?.click();
        yield (await this.panel.getAttribute("data-panel")) ?? "play";
      }
    }
  }

  /** Checks that only lists scroll, and that these parts are in sight. A fault does not end the test. */
  async fits(what, wanted = []) {
    const faults = async () => {
      // The figure takes two frames to follow its box.
      await this.element.evaluate(async () => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      });
      return this.element.evaluate(faultsOf, wanted);
    };
    await expect.configure({ soft: true }).poll(faults, { message: what, timeout: 2000 }).toEqual([]);
  }
}

/** `open` goes to a game's page. Any test during which the page throws fails. */
export const test = base.extend({
  reducedMotion: "reduce",
  open: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(async (name) => {
      await page.goto(`/www/games/${name}.html`);
      const workbench = new Workbench(page.locator("[layout=desk]"));
      await expect(workbench.panel).toBeVisible();
      return workbench;
    });
    expect(errors).toEqual([]);
  },
});
