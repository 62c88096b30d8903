// The entry point of pkg/drawing.js, which draws a figure's pictures with no browser, for `minorant figure`.
import "./node-document.ts";
import { taquinEstimate } from "#core";
import { loadCore } from "./engine/core.ts";
import { refusal, unpackError } from "./engine/errors.ts";
import { finish } from "./engine/job.ts";
import { createJob } from "./engine/jobs.ts";
import { picturesOf } from "./figure/pictures.ts";
import type { View } from "./figure/view.ts";
import { type Link, noSuchElement, readLink } from "./formats/link.ts";
import { go } from "./go/view.ts";
import { graph } from "./graph/view.ts";
import { grid } from "./grid/view.ts";
import { Answers } from "./model/answers.ts";
import { open, propertiesOf } from "./model/attributes.ts";
import { attributeOf } from "./model/fields.ts";
import type { State } from "./model/state.ts";
import { applyFollowUps } from "./model/update.ts";
import { phutball } from "./phutball/view.ts";
import { svgOf } from "./share/image.ts";
import { taquin } from "./taquin/view.ts";
import { textsFor } from "./texts/index.ts";

const VIEWS = new Map(Object.entries({ taquin, graph, grid, phutball, go })) as Map<string, View<State>>;
/** Any tag may have these attributes besides its own. */
const GLOBAL_ATTRIBUTES = /^(id|class|style|title|lang|data-.*|aria-.*)$/;

/** Reads the first Minorant tag in some HTML, or else a link: alone, in an address or in an iframe. */
function readFigure(text: string): Link {
  const html = document.createElement("div");
  html.innerHTML = text;
  const elements = Array.from(html.querySelectorAll("*"));
  const tag = elements.find(({ localName }) => localName.startsWith("minorant-"));
  if (tag) {
    const attributes = Object.fromEntries(Array.from(tag.attributes).map(({ name, value }) => [name, value]));
    return { element: tag.localName.replace("minorant-", ""), attributes };
  }
  const framed = html.querySelector("[srcdoc]")?.getAttribute("srcdoc");
  if (framed) return readFigure(framed);
  const values = elements.flatMap(({ attributes }) => Array.from(attributes, ({ value }) => value));
  // A bare link is not read as HTML, where a field such as `&notation` would be taken for an entity.
  const searched = elements.length > 0 ? [...values, html.textContent].join(" ") : text;
  const [link] = /minorant=[^\s"#]*/.exec(searched) ?? [];
  if (!link)
    throw refusal("That is neither a tag, such as <minorant-taquin>, nor a link to a figure.", {
      reason: "no-figure",
    });
  return readLink(link);
}

/** Every picture of a figure once its searches have ended, in the order that Share offers them. Throws if it is refused. */
export async function draw(
  text: string,
  language?: string,
): Promise<{ kind: string; caption: string; svg: string }[]> {
  await loadCore();
  const { element, attributes } = readFigure(text);
  const view = VIEWS.get(element);
  if (!view) throw noSuchElement(element);
  const names = Object.keys(propertiesOf(view.model)).map(attributeOf);
  const unknown = Object.keys(attributes).find(
    (name) => !names.includes(name) && !GLOBAL_ATTRIBUTES.test(name),
  );
  if (unknown)
    throw refusal(`<minorant-${element}> has no attribute "${unknown.slice(0, 40)}".`, {
      reason: "no-attribute",
    });
  const opened = open(view.model, attributes);
  let state = { ...opened, asked: view.model.askedOnPaper(opened) };
  // The page builds the pattern tables in the background. Here, asking for one estimate builds them at once.
  if (attributes.heuristic === "pattern-database" && state.start.split(/[ /]/).length <= 64)
    taquinEstimate(state.start, { goal: attributes.goal, heuristic: "pattern-database" });

  // No job is sent to a worker: each is run below, and its answer may lead to another question.
  const answers = new Answers(
    () => new Promise(() => {}),
    () => {},
  );
  for (;;) {
    state = applyFollowUps(view.model, state, answers);
    const pictures = picturesOf(view, state, answers, textsFor(language ?? attributes.lang ?? "en"));
    if (answers.answerNow((request) => finish(createJob(request)))) continue;
    const problem = state.notice ?? Object.values(state.refused)[0]?.problem;
    if (problem) throw unpackError(problem);
    return pictures.map((picture) => ({ kind: picture.kind, caption: picture.caption, svg: svgOf(picture) }));
  }
}
