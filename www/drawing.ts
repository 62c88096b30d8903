// The entry point of pkg/drawing.js: a figure's pictures with no browser, for `minorant figure`.
import { taquinEstimate } from "#core";
import { loadCore } from "./engine/core.ts";
import { refusal, unpackError } from "./engine/errors.ts";
import { finish, type Job } from "./engine/job.ts";
import { jobs, type Request } from "./engine/jobs.ts";
import { picturesOf } from "./figure/pictures.ts";
import type { View } from "./figure/view.ts";
import { go } from "./go/view.ts";
import { Answers } from "./model/answers.ts";
import { open, shapesOf } from "./model/attributes.ts";
import { attributeOf } from "./model/fields.ts";
import type { State } from "./model/state.ts";
import { followUp, update } from "./model/update.ts";
import { phutball } from "./phutball/view.ts";
import { svgOf } from "./share/image.ts";
import { type Link, noSuchElement, readLink } from "./share/link.ts";
import { taquin } from "./taquin/view.ts";
import { textsFor } from "./texts/index.ts";

const VIEWS = new Map(Object.entries({ taquin, phutball, go })) as Map<string, View<State>>;
/** A tag may have these besides its own. */
const GLOBAL = /^(id|class|style|title|lang|data-.*|aria-.*)$/;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

const plain = (html: string) =>
  html.replace(/&(#x?)?(\w{1,6});/g, (whole, sign, name) => {
    const code = Number.parseInt(name, sign === "#" ? 10 : 16);
    return sign && code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES[name] ?? whole);
  });

/** The first tag in some HTML, or else a link: alone, in an address or in an iframe. */
function read(text: string): Link {
  const [, element, inside = ""] = /<minorant-(\w+)((?:"[^"]*"|'[^']*'|[^"'>])*)>/.exec(text) ?? [];
  if (element) {
    const pairs = inside.matchAll(/([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g);
    return {
      element,
      attributes: Object.fromEntries([...pairs].map(([, name, ...value]) => [name, plain(value.join(""))])),
    };
  }
  const [link] = /minorant=[^\s"#]*/.exec(text.includes("<") ? plain(text) : text) ?? [];
  if (!link)
    throw refusal("That is neither a tag, such as <minorant-taquin>, nor a link to a figure.", {
      reason: "no-figure",
    });
  return readLink(link);
}

const runAtOnce = ({ kind, args }: Request) => finish(Reflect.construct(jobs[kind], args) as Job);

/** Every picture of a figure once its searches have ended, the one that Share offers first. Throws if it is bad. */
export async function draw(
  text: string,
  language?: string,
): Promise<{ kind: string; caption: string; svg: string }[]> {
  await loadCore();
  const { element, attributes } = read(text);
  const view = VIEWS.get(element);
  if (!view) throw noSuchElement(element);
  const names = Object.keys(shapesOf(view.model)).map(attributeOf);
  const stray = Object.keys(attributes).find((name) => !names.includes(name) && !GLOBAL.test(name));
  if (stray)
    throw refusal(`<minorant-${element}> has no attribute "${stray.slice(0, 40)}".`, {
      reason: "no-attribute",
    });
  const opened = open(view.model, attributes);
  let state = { ...opened, asked: view.model.onPaper(opened) };
  // The page would build these tables a slice at a time.
  if (attributes.heuristic === "pattern-database" && state.start.split(/[ /]/).length <= 64)
    taquinEstimate(state.start, { goal: attributes.goal, heuristic: "pattern-database" });

  const answers = new Answers(
    () => new Promise(() => {}),
    () => {},
  );
  for (;;) {
    const next = () => followUp(view.model, state, answers);
    for (let change = next(); change; change = next()) state = update(view.model, state, change);
    const pictures = picturesOf(view, state, answers, textsFor(language ?? attributes.lang ?? "en"));
    if (answers.answerNow(runAtOnce)) continue;
    const problem = state.notice ?? Object.values(state.refused)[0]?.problem;
    if (problem) throw unpackError(problem);
    return pictures.map((picture) => ({ kind: picture.kind, caption: picture.caption, svg: svgOf(picture) }));
  }
}
