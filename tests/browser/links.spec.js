import { GOAL_4, HARDEST_3 } from "./figure.js";
import { CROWDED, Pitch } from "./phutball.js";
import { copy, expect, notes, taquin, test } from "./share.js";

const SCRIPT = '<script src="minorant.js"></script>';

// People keep these links. Add to the list, and never change it.
const VERSION_1 = [
  [
    "#minorant=1&element=taquin&board=8+6+7/2+5+4/3+0+1&heuristic=linear-conflict&distances=&algorithm=a-star&weight=1.5&step=12&open=search",
    {
      board: HARDEST_3,
      heuristic: "linear-conflict",
      distances: true,
      algorithm: "a-star",
      weight: 1.5,
      step: 12,
      open: "search",
    },
  ],
  [
    "?minorant=1&element=taquin&figure=1&size=3x3&goal=snail&exercise=a-star&seed=7&panels=exercise&lang=fr&theme=dark#/4",
    {
      board: "1 2 3/8 0 4/7 6 5",
      goal: "snail",
      exercise: "a-star",
      seed: 7,
      panels: "exercise",
      lang: "fr",
      theme: "dark",
    },
  ],
  [
    "#minorant=1&element=phutball&position=7x7+up+ball+D4&limits=1,2,1&moves=path&without=zones+table&max-nodes=100000&max-seconds=60&check=&opponent=computer&overlays=route&seed=3&step=5&panels=search",
    {
      position: "7x7 up ball D4",
      limits: "1,2,1",
      moves: "path",
      without: "zones table",
      maxNodes: 1e5,
      maxSeconds: 60,
      check: true,
      opponent: "computer",
      overlays: "route",
      seed: 3,
      step: 5,
    },
  ],
  [
    "#minorant=1&element=go&position=%28%3BSZ%5B7%5DAB%5Bcc%5DAW%5Bdc%5D%29&target=D5&overlays=liberties&panels=compare",
    { position: "(;GM[1]FF[4]SZ[7]PL[B]AB[cc]AW[dc]MA[dc])", target: "D5", overlays: "liberties" },
  ],
];

for (const [i, [link, properties]] of VERSION_1.entries()) {
  test(`version 1 link ${i + 1} opens in index.html`, async ({ page }) => {
    await page.goto(`/index.html${link}`);
    const element = page.locator(`minorant-${link.match(/element=(\w+)/)[1]}`);
    await expect(element.locator("[data-panel] button:visible").first()).toBeVisible();
    await expect(element).toBeInViewport();
    for (const [name, value] of Object.entries(properties))
      await expect(element).toHaveJSProperty(name, value);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a copied link opens the same figure of notes that have only the script", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const figures =
    '<minorant-taquin></minorant-taquin><minorant-taquin distances board="1 2/0 3"></minorant-taquin>';
  await page.goto(`${await notes(context, SCRIPT + figures)}?id=3#intro`);
  const figure = taquin(page, 1);
  await figure.element.scrollIntoViewIfNeeded();
  await figure.shows("1 2/0 3");
  await figure.set({ board: HARDEST_3, distances: false, open: "search share", step: 9 });
  const link = await copy(figure, "Copy link");
  expect(link).toMatch(
    /notes.html\?id=3#minorant=1&element=taquin&figure=2&board=8\+6\+7\/2\+5\+4\/3\+0\+1&.*step=9&open=search$/,
  );
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const other = await context.newPage();
  await other.goto(link);
  await expect(taquin(other, 1).element.getByRole("slider")).toHaveValue("9");
  await taquin(other, 1).shows(HARDEST_3);
  await expect(taquin(other, 1).element).toHaveJSProperty("distances", false);
  await taquin(other).element.scrollIntoViewIfNeeded();
  await taquin(other).shows(GOAL_4);
});

test("a link keeps a slide deck's place", async ({ page, context }) => {
  const address = await notes(context, `${SCRIPT}<minorant-taquin id="a" open="share"></minorant-taquin>`);
  await page.goto(`${address}?x=1&minorant=1&element=taquin&size=2x2&open=share#/4`);
  expect(await copy(taquin(page), "Copy link")).toMatch(
    /html\?x=1&minorant=1&element=taquin&figure=a&board=1\+2\/3\+0&.*#\/4$/,
  );
});

test("a new fragment opens in a page that is in use, even at the same step", async ({ page }) => {
  const pitch = new Pitch(page.locator("minorant-phutball"));
  for (const position of ["7x7 up ball D4", "7x7 up ball C4"]) {
    await page.goto(`/#minorant=1&element=phutball&position=${position}&limits=1,2,1&panels=search&step=5`);
    await pitch.shows(position);
    await expect(pitch.element.getByRole("slider")).toHaveValue("5");
  }
  for (const board of [HARDEST_3, "4 1 3/7 2 5/8 0 6"]) {
    await page.goto(`/#minorant=1&element=taquin&board=${board}&panels=search&step=5`);
    await taquin(page).shows(board);
    await expect(taquin(page).element.getByRole("slider")).toHaveValue("5");
  }
});

test("a bad link shows its cause as text, in one element, until a good one comes", async ({ page }) => {
  for (const [link, cause] of [
    ["2&element=taquin", /version “2”, needs a newer Minorant/],
    ["1&element=chess", /no element “chess”/],
    ["1&element=taquin&worker=w.js", /cannot set “worker”/],
    ["1&element=taquin&onclick=x", /cannot set “onclick”/],
    ["1&element=taquin&position=x", /cannot set “position”/],
    ["1&element=taquin&<b>x</b>=1", /cannot set “<b>x<\/b>”/],
    ["1&element=phutball&max-seconds=soon", /cannot set “max-seconds=soon”/],
    [`1&element=taquin&board=${"1".repeat(8000)}`, /over 8000 characters/],
    ["1&element=taquin&board=2+1/3+0", /cannot reach|unsolvable/i],
  ]) {
    await page.goto(`/#minorant=${link}`);
    await expect(page.getByRole("alert")).toHaveText([cause]);
  }
  await page.goto("/#minorant=1&element=taquin&size=2x2");
  await taquin(page).shows("1 2/3 0");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("/index.fr.html#minorant=2");
  await expect(page.getByRole("alert")).toHaveText(/format «\s2\s»/);
});

test("a link's budget is finite", async ({ page }) => {
  const element = page.locator("minorant-phutball");
  await page.goto("/#minorant=1&element=phutball&max-nodes=Infinity&max-seconds=1e9");
  await expect(element).toHaveJSProperty("maxNodes", 5e7);
  await expect(element).toHaveJSProperty("maxSeconds", 60);
  await page.goto(
    `/#minorant=1&element=phutball&position=${CROWDED}&max-nodes=Infinity&max-seconds=0.5&limits=inf,inf,inf&check&panels=proof`,
  );
  await expect(element.locator(".status")).toHaveAttribute("data-state", "stopped");
});

test("a link's exercise and search end by themselves at any weight and step", async ({ page }) => {
  const { element } = taquin(page);
  for (const rest of [
    "weight=0&exercise=a-star",
    "weight=10&exercise=ida-star",
    "weight=0&exercise=ida-star",
  ]) {
    await page.goto("about:blank");
    await page.goto(
      `/#minorant=1&element=taquin&board=${HARDEST_3}&panels=exercise+search&step=1e15&seed=999999999999999&${rest}`,
    );
    await expect(element.getByRole("button", { name: "Another" })).toBeVisible();
    await expect.poll(() => element.evaluate(({ step }) => step)).toBeLessThan(40_000);
    await expect(page.getByRole("alert")).toHaveText([/step/i]);
  }
});

test("a game's page stays a workbench, in the mode that holds a link's panel", async ({ page }) => {
  for (const [game, rest, mode, panel] of [
    ["taquin", `board=${HARDEST_3}&open=search&step=3`, "watch", "search"],
    ["taquin", "layout=desk&open=compare+profile", "lab", "profile"],
    ["taquin", "panels=board+check", "practise", "check"],
    ["go", "layout=desk&panels=compare", "compare", "compare"],
    ["phutball", "mode=practise&seed=1", "practise", "exercise"],
  ]) {
    await page.goto(`/www/games/${game}.html#minorant=1&element=${game}&${rest}`);
    await expect(page.locator(`[role=tabpanel][data-panel=${panel}]`)).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(`minorant-${game}`)).toHaveAttribute("mode", mode);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a workbench's link and embed codes hold its mode, and it fills its iframe", async ({
  page,
  context,
}) => {
  const lone = await notes(
    context,
    `${SCRIPT}<minorant-taquin layout="desk" board="${HARDEST_3}"></minorant-taquin>`,
  );
  for (const address of ["/www/games/taquin.html", lone]) {
    await page.goto(address);
    const figure = taquin(page);
    await figure.tab("Watch");
    await figure.press("Share");
    expect(await copy(figure, "Copy link")).toMatch(/&layout=desk&mode=watch/);
    expect(await copy(figure, "Copy embed code")).toMatch(/ layout="desk" mode="watch"/);
    await figure.choose("Form", "as an iframe");
    const code = await copy(figure, "Copy embed code");

    await page.evaluate((code) => {
      document.body.innerHTML = code;
    }, code);
    const frame = page.frameLocator("iframe");
    await expect(frame.getByRole("button", { name: "Step forward" })).toBeVisible();
    const heights = await frame.locator("html").evaluate(({ scrollHeight }) => [scrollHeight, innerHeight]);
    expect(heights).toEqual([640, 640]);
    expect((await frame.locator("minorant-taquin").boundingBox()).height).toBeGreaterThan(600);
  }
});
