import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { enforcePolicy, Figure, HARDEST_3 } from "./figure.js";
import { copy, expect, notes, taquin, test } from "./share.js";

const SHARED = `/#minorant=1&element=taquin&board=${HARDEST_3}&open=share`;

test("where the clipboard is refused, the text is shown and selected", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.goto(SHARED);
  const link = await copy(taquin(page), "Copy link");
  await expect(page.locator(".share")).toContainText("No clipboard here");
  await expect(page.locator(".share textarea")).toBeFocused();
  await expect(page.locator(".share textarea")).toHaveJSProperty("selectionEnd", link.length);
});

test("the tag and both kinds of iframe work when pasted, and keep text as text", async ({
  page,
  context,
}) => {
  const exercise = `"'><img src=x>&amp;`;
  const lone = await notes(context, `<script src="minorant.js"></script><minorant-taquin></minorant-taquin>`);
  const other = await context.newPage();
  for (const [address, form, pattern] of [
    ["/", "as a tag", /^<script src="http.*\/pkg\/minorant.js"><\/script>\n<minorant-taquin board="8 6 7/],
    ["/", "as an iframe", /^<iframe src="http[^"]*\/embed.html#minorant=1&#38;element=taquin/],
    [lone, "as an iframe", /^<iframe srcdoc=/],
  ]) {
    await page.goto(address + SHARED.slice(1));
    const figure = taquin(page);
    await figure.choose("Form", form);
    await figure.set({ exercise });
    const code = await copy(figure, "Copy embed code");
    expect(code).toMatch(pattern);

    await other.route("/pasted", (route) => route.fulfill({ contentType: "text/html", body: code }));
    await other.goto("/pasted");
    const host = form === "as a tag" ? other : other.frameLocator("iframe");
    await expect(taquin(host).canvas).toBeVisible();
    await taquin(host).shows(HARDEST_3);
    await expect(taquin(host).element).toHaveAttribute("exercise", exercise);
    await expect(host.locator("img")).toHaveCount(0);
  }
});

test("Save as image gives an opaque PNG of the board, the tree or a chart", async ({ page }) => {
  for (const [link, picture] of [
    ["taquin&size=4x2&open=options+share", ".board canvas"],
    [`taquin&board=${HARDEST_3}&step=20&open=search+share`, ".tree canvas"],
    [`taquin&board=${HARDEST_3}&panels=profile+share`, "svg.chart"],
    ["phutball&open=share", ".board canvas"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`/embed.html#minorant=1&element=${link}`);
    await expect(page.locator(picture)).toBeVisible();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      new Figure(page).press("Save as image"),
    ]);
    expect(download.suggestedFilename()).toBe(`${link.split("&")[0]}.png`);
    const png = readFileSync(await download.path());
    expect(png.toString("latin1", 1, 4)).toBe("PNG");
    expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20))).toBeGreaterThan(1800);
    const { opaque, inked } = await page.locator(".share canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const share = (channel, holds) =>
        data.filter((v, i) => i % 4 === channel && holds(v)).length / (data.length / 4);
      return { opaque: share(3, (alpha) => alpha === 255), inked: share(1, (green) => green < 200) };
    });
    expect(opaque).toBe(1);
    expect(inked).toBeGreaterThan(0.002);
    expect(inked).toBeLessThan(0.3);
  }
});

test("Save as SVG gives what the command draws from the link, with the result", async ({ page }) => {
  for (const [link, kind, choice, words] of [
    [`taquin&board=${HARDEST_3}&algorithm=a-star&step=200&open=search`, "tree", null, />#1<.*>f 21<.*>#87</s],
    [
      "phutball&position=7x7+up+ball+D4&asked=search&lang=fr&open=",
      "proof",
      "2. Preuve",
      /menace.*Haut|Haut.*menace/s,
    ],
    ["taquin&weight=2&open=admissibility", "chart", null, /Not admissible/],
  ]) {
    await page.goto("about:blank");
    await page.goto(`/embed.html#minorant=1&element=${link}+share`);
    await expect(page.locator(".tree canvas, .defences, .chart .hollow").first()).toBeVisible();
    await expect(page.locator(".share select")).toHaveCount(3);
    if (choice) await page.locator(".share select").first().selectOption({ label: choice });
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: /SVG/ }).click(),
    ]);
    const svg = readFileSync(await download.path(), "utf8");
    expect(svg).toMatch(words);
    expect(svg).toBe(
      execFileSync("node", ["pkg/cli.js", "figure", page.url(), "--picture", kind], { encoding: "utf8" }),
    );
    expect(
      await page.evaluate(
        (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("parsererror"),
        svg,
      ),
    ).toBeNull();
  }
});

test("a copied iframe is light in white notes, and on a phone has room for the proof", async ({ page }) => {
  await page.goto("/embed.html#minorant=1&element=phutball&position=7x7+up+ball+D4&open=share");
  await new Figure(page).choose("Form", "as an iframe");
  await new Figure(page).press("Copy embed code");
  const code = await page.locator(".share textarea").inputValue();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 375, height: 700 });
  await page.setContent(code);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Search", exact: true }).click();
  await expect(frame.locator(".defences")).toBeVisible();
  await expect(frame.locator("body")).toHaveCSS("color", "rgb(0, 0, 0)");
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight - root.clientHeight)).toBe(0);
});

test("each part of a workbench is previewed, and its iframe fits it, obeys `height` and allows full screen", async ({
  page,
  context,
}) => {
  await page.goto("/www/games/taquin.html#minorant=1&element=taquin&board=867254301&mode=watch&step=9");
  const [figure, other] = [taquin(page), await context.newPage()];
  await figure.press("Share");
  await figure.choose("Form", "as an iframe");
  await other.setViewportSize({ width: 700, height: 700 });
  const previews = new Set();
  for (const [part, layout] of [
    ["The whole workbench", "desk"],
    ["This mode only", null],
    ["A slide", "slide"],
  ]) {
    await figure.choose("What to embed", part);
    const preview = figure.element.getByRole("img", { name: "Preview of the embedded figure" });
    await expect.poll(async () => (await preview.boundingBox()).height).toBeGreaterThan(100);
    previews.add((await preview.screenshot()).toString("base64"));
    const [frame, iframe] = [other.frameLocator("iframe"), other.locator("iframe")];
    // The height is the preview's, which grows once its own search has run.
    await expect(async () => {
      const code = await copy(figure, "Copy embed code");
      await other.goto("/tests/browser/figures.html");
      await other.setContent(code);
      await expect(taquin(frame).element).toHaveJSProperty("layout", layout);
      await expect(frame.locator("[data-panel=search]")).toContainText("Step 9 of");
      const spare = await frame.locator("body").evaluate((body) => innerHeight - body.offsetHeight);
      expect(spare).toBeGreaterThanOrEqual(0);
      expect(spare).toBeLessThan(120);
    }).toPass({ timeout: 15_000 });
    expect(await frame.locator("body").evaluate(() => document.fullscreenEnabled)).toBe(true);
    await expect(iframe).toHaveAttribute("allow", /fullscreen/);
    await iframe.evaluate((element) => element.setAttribute("height", "333"));
    await expect(iframe).toHaveJSProperty("clientHeight", 333);
  }
  expect(previews.size).toBe(3);
  expect(await page.locator("minorant-taquin").count()).toBe(1);
});

test("the embed page works from file://, in the language and theme of its address", async ({ page }) => {
  await page.goto(
    `${pathToFileURL("embed.html")}?element=phutball&position=5x5+up+ball+C3&lang=fr&theme=dark`,
  );
  await expect(page.getByText("Partager")).toBeVisible();
  await expect(page.locator("minorant-phutball")).toHaveJSProperty("position", "5x5 up ball C3");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator("body")).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the embed page opens a link for another game in the same tab, and Back returns", async ({ page }) => {
  await page.goto("/embed.html#minorant=1&element=taquin&board=1+2/0+3");
  await expect(page.getByRole("button", { name: "Solve", exact: true })).toBeVisible();
  await page.evaluate(() => (location.hash = "minorant=1&element=phutball&position=5x5+up+ball+C3"));
  await expect(page.locator("minorant-phutball")).toHaveJSProperty("position", "5x5 up ball C3");
  await page.evaluate(() => history.back());
  await expect(page.locator("minorant-taquin")).toHaveJSProperty("board", "1 2/0 3");
});

test("the embed page keeps to a strict policy, and says why a link is bad", async ({ page }) => {
  await page.goto("/embed.html");
  const violations = await enforcePolicy(page);
  await expect(taquin(page).canvas).toBeVisible();
  expect(await violations()).toEqual([]);
  await page.goto("/embed.html?minorant=1&element=chess");
  await expect(page.getByRole("alert")).toHaveText(/“chess”/);
});

test("in a sandbox, the embed page reports its height as it grows and shrinks", async ({ page, context }) => {
  const body = `<script>heights = {}; onmessage = ({ data }) => { heights[data.subject] = data.height; };</script>
    <iframe sandbox="allow-scripts" width="700" height="2000" src="/embed.html#minorant=1&element=taquin"></iframe>`;
  await page.goto(await notes(context, body));
  const frame = page.frameLocator("iframe");
  const reported = async () => {
    const height = Math.ceil((await frame.locator("body").boundingBox()).height);
    await expect
      .poll(() => page.evaluate(() => heights))
      .toEqual({ "lti.frameResize": height, "minorant.resize": height });
    return height;
  };
  await expect(taquin(frame).canvas).toBeVisible();
  await taquin(frame).press("Shuffle");
  const closed = await reported();
  await taquin(frame).open("Share");
  expect(await copy(taquin(frame), "Copy link")).toContain("/embed.html#minorant=1&element=taquin&board=");
  expect(await reported()).toBeGreaterThan(closed);
  await taquin(frame).open("Share");
  expect(await reported()).toBe(closed);
});

test("the reference names each element's real attributes and panels", async ({ page }) => {
  const [, common, ...sections] = readFileSync("docs/elements.md", "utf8").split(/^## /m);
  const column = (text, head) =>
    text
      .split(`| ${head} |`)[1]
      .split(/\n\r?\n/)[0]
      .match(/(?<=^\| `)[\w-]+/gm);
  const threats = sections.pop();
  expect(sections).toHaveLength(5);
  const [, ofMoves] = common.split("are played by moves");
  for (const section of sections) {
    const [tag, name] = section.match(/minorant-(\w+)/);
    const listed = (head) =>
      (section.includes("#phutball-and-go") ? [section, threats] : [section]).flatMap((text) =>
        column(text, head),
      );
    await page.goto(`/embed.html?minorant=1&element=${name}&panels=x`);
    const panels = (await page.getByRole("alert").innerText()).split("Use ")[1].match(/[\w-]+/g);
    expect(listed("Panel").sort()).toEqual(panels.sort());
    const observed = await page.evaluate((tag) => customElements.get(tag).observedAttributes, tag);
    const moves = ["graph", "grid"].includes(name) ? [] : column(ofMoves, "Attribute");
    expect([...column(common, "Attribute"), ...moves, ...listed("Attribute")].sort()).toEqual(
      observed.sort(),
    );
  }
});
