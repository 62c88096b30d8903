// The links whose exercise or step a release fixes for ever, and how to read what they show.

const LADDER = "(;SZ[9]AB[bf][bg][ch][dh]AW[cg])";
const seeds = (count) => Array.from({ length: count }, (_, i) => i);

const taquinExercises = ["estimate", "a-star", "ida-star", "solve"].flatMap((exercise) => [
  ...[...seeds(6), 999999999999999].map((seed) => `exercise=${exercise}&seed=${seed}`),
  `exercise=${exercise}`,
  `exercise=${exercise}&seed=7&goal=snail&heuristic=misplaced`,
  `exercise=${exercise}&seed=8&heuristic=linear-conflict&weight=1.5`,
  `exercise=${exercise}&seed=9&heuristic=pattern-database&weight=0`,
]);
const taquinSteps = [
  "algorithm=ida-star",
  "algorithm=ida-star&weight=1.1",
  "algorithm=a-star&heuristic=linear-conflict",
  "algorithm=a-star&weight=2",
  "algorithm=breadth-first",
  "algorithm=greedy",
].flatMap((search) => [0, 1, 12, 57, 133].map((step) => `board=8+6+7/2+5+4/3+0+1&${search}&step=${step}`));
const threatSteps = [
  "element=phutball&position=7x7+up+ball+D4&limits=1,2,1",
  "element=phutball&position=9x9+up+ball+E5",
  "element=phutball&position=7x9+up+ball+D5+men+D6+C7&limits=1,1&without=zones+table",
  "element=phutball&position=7x9+up+ball+G6+men+E5+E7+D9&limits=1,1,1&moves=path",
  `element=go&position=${LADDER}&target=C3&limits=inf,inf,0`,
  `element=go&position=${LADDER.replace(")", "[gc])")}&target=C3`,
].flatMap((search) => [0, 3, 12, 41].map((step) => `${search}&step=${step}`));
const threatExercises = ["phutball", "go"].flatMap((game) => [
  ...[...seeds(8), 4294967295].map((seed) => `element=${game}&seed=${seed}`),
  `element=${game}&seed=3&limits=1,1`,
]);

const conventionSteps = [
  "algorithm=depth-first",
  "algorithm=depth-first&move-order=UDLR&duplicates=keep",
  "algorithm=a-star&ties=oldest&reverse=",
  "algorithm=a-star&ties=newest&move-order=RDLU",
  "algorithm=a-star&duplicates=keep&heuristic=misplaced",
  "algorithm=breadth-first&goal-test=generation&reverse=",
  "algorithm=ida-star&move-order=DRUL&reverse=",
  "algorithm=greedy&ties=oldest",
].flatMap((search) => [1, 12, 57, 133].map((step) => `board=8+6+7/2+5+4/3+0+1&${search}&step=${step}`));
const laterSteps = [
  "element=taquin&start=4+1+3/7+2+5/8+0+6&played=6+3&ply=1&algorithm=a-star&notation=tile",
  "element=phutball&position=7x7+up+ball+D4&widening=orders&max-seconds=30",
  "element=go&position=(;SZ[9]AB[cf][dg][eg]AW[df]TR[df];B[ef];W[de])&move=0&limits=inf,inf,0",
].flatMap((search) => [3, 12].map((step) => `${search}&step=${step}`));

export const LINKS_9A12BBF = {
  "the steps under each convention": conventionSteps.map((rest) => `element=taquin&${rest}&panels=search`),
  "the steps after a game's moves": laterSteps.map((rest) => `${rest}&panels=search`),
};

export const LINKS_5A33FFE = {
  "the Taquin's exercises": taquinExercises.map((rest) => `element=taquin&${rest}&panels=exercise`),
  "the Taquin's steps": taquinSteps.map((rest) => `element=taquin&${rest}&panels=search`),
  "the steps of threat search": threatSteps.map((rest) => `${rest}&panels=search`),
  "the exercises of threat search": threatExercises.map((rest) => `${rest}&panels=exercise`),
};

/** Runs in the page. It reads boards, moves and numbers, and leaves the wording free to change. */
function read(figure) {
  const all = (selector) => [...(figure.shadowRoot?.querySelectorAll(`[data-panel] ${selector}`) ?? [])];
  const figures = (selector) =>
    all(selector).map((part) => part.textContent.match(/[A-T]?\d+(\.\d+)?|∞/g)?.join(" "));
  if (all(":is(.prompt, .task, .sentence)").length === 0) return undefined;
  const boards = all(":is([role=img], p.unseen)").map((part) => part.ariaLabel ?? part.textContent);
  return {
    boards: boards.map((text) => text.match(/(Row 1:|Ball at|Target:).*/)?.[0]).filter(Boolean),
    figures: figures(":is(.prompt, .task, .sentence, .candidate, .facts dd, .line tbody tr)").filter(Boolean),
    nodes: figures(".nodes tr:nth-of-type(-n + 8) td").join(" "),
    // The releases named the kinds of step in threat search only, and had another name for one of them.
    kind: (!figure.board && all(".sentence")[0]?.dataset.kind?.replace("narrowed", "scouted")) || null,
  };
}

/** What each link shows, on a page that has the script. */
export async function shownBy(page, links) {
  const shown = {};
  for (const link of links) {
    await page.evaluate(async (link) => {
      const figure = document.createElement(`minorant-${new URLSearchParams(link).get("element")}`);
      document.body.replaceChildren(figure);
      location.hash = `minorant=1&${link}`;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }, link);
    const found = await page.waitForFunction(`(${read})(document.body.firstChild)`);
    shown[link] = await found.jsonValue();
  }
  return shown;
}
