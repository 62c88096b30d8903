// A graph or a grid in the search view, and the words for what a search of one has found.
import { html } from "lit";
import type { RouteRecording, TraceCheck, WatchedRoute } from "#core";
import { packError } from "../engine/errors.ts";
import { using } from "../engine/job.ts";
import type { Stepper } from "../model/stepper.ts";
import type { Moment, NodeLook, PathReport, PathSearch } from "../paths/game.ts";
import { type Conventions, RECORDED_NODES } from "../paths/model/state.ts";
import { type Node, statusAt, treeAt } from "../paths/model/tree.ts";
import type { Rules } from "../paths/settings.ts";
import { field } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import type { AnyRoute, RouteState } from "./model/state.ts";

export type RouteFigure = Figure<RouteState>;

/** How a search stands at each place that it has reached, by the place's name. */
export type Reached = ReadonlyMap<string, { status: "open" | "closed"; node: Node }>;

/** What a graph or a grid gives the search view. */
interface Parts<Place> extends Pick<PathSearch, "own"> {
  stepper: Stepper<WatchedRoute<Place> | null>;
  conventions: Conventions;
  /** What the game calls a state, the name that a recording gives a place, and the letters in the longest name. */
  noun: string;
  nameOf(place: Place): string;
  letters: number;
  /** Draws the graph or the grid, with a path on it. */
  board(path: readonly string[], reached: Reached, id: string): unknown;
  /** Records the search on this thread, up to so many nodes, and marks the hand trace. */
  record(maxNodes: number): RouteRecording;
  checkTrace(): TraceCheck<string>;
  /** Why the path is dearer than the optimum, if there is more to say than that it is. */
  cause(): string;
}

export const rulesOf = (conventions: Conventions): Rules => ({
  ...conventions,
  isQueue: true,
  checksPath: true,
});

export function routeSearch<Place>(figure: RouteFigure, parts: Parts<Place>): PathSearch {
  const { state } = figure;
  const routeOf = (report: PathReport) => (report as WatchedRoute<Place>).search;
  return {
    look: lookOf(figure, parts),
    rules: rulesOf(parts.conventions),
    stepper: parts.stepper as Stepper<PathReport>,
    board: (path, moment, id = "steps") => parts.board(path, moment ? reachedAt(moment) : new Map(), id),
    own: parts.own,
    isBoardLarge: state.show === "map",
    outcome(report) {
      const route = routeOf(report);
      return `${outcomeOf(figure, route, parts.conventions)} ${route.status === "found" ? parts.cause() : ""}`.trim();
    },
    solution: (report) =>
      routeOf(report).cost === null ? undefined : routeOf(report).path.map(parts.nameOf),
    waiting: "",
    table: async () => using(parts.record(RECORDED_NODES), (recording) => recording.table()),
    check() {
      try {
        return { running: false, elapsed: 0, report: parts.checkTrace() };
      } catch (error) {
        return { running: false, elapsed: 0, problem: packError(error) };
      }
    },
  };
}

/** What a search found, or why it stopped. */
export function outcomeOf({ t, format }: RouteFigure, route: AnyRoute, { duplicates }: Conventions): string {
  const { status, cost, optimum, stoppedBy, generated } = route;
  if (status === "optimal") return t.routes.optimal(format.count(cost ?? 0));
  if (status === "found") return t.routes.dearer(format.count(cost ?? 0), format.count(optimum ?? 0));
  if (status === "no-path") return t.routes.noPath;
  const why = t.search.stopped[stoppedBy ?? "user"](format.count(generated));
  return duplicates === "keep" && stoppedBy !== "depth" ? `${why} ${t.routes.endless}` : why;
}

/** The choice between the map and the tree, as a row of a `.fields` grid. `map` is the game's word for it. */
export function showField(figure: RouteFigure, map: string) {
  const { t, state } = figure;
  return field(
    t.routes.show,
    [
      ["map", map],
      ["tree", t.search.treeTitle],
    ],
    state.show,
    (show) => figure.act({ show }),
  );
}

/** A place is open if any node there is, which shows that it has been reopened. Otherwise it may be closed. */
function reachedAt({ recording, step }: Moment): Reached {
  const reached = new Map<string, { status: "open" | "closed"; node: Node }>();
  for (const node of treeAt(recording, step)) {
    const [status, known] = [statusAt(node, step), reached.get(node.state)];
    const isBetter = known?.status !== "open" || (status === "open" && node.rank < known.node.rank);
    if (status !== "dropped" && isBetter) reached.set(node.state, { status, node });
  }
  // The goal that ends the search is taken off the open list, but it is not expanded.
  const { kind, node } = recording.steps[step] ?? {};
  if (kind === "solved") reached.delete(recording.nodes[node ?? -1]?.state ?? "");
  return reached;
}

function lookOf({ format }: RouteFigure, { noun, letters }: { noun: string; letters: number }): NodeLook {
  const width = Math.max(26, Math.min(letters, 12) * 9);
  return {
    noun,
    width,
    height: 28,
    draw({ context, palette }, node, _parent, colour) {
      Object.assign(context, { fillStyle: colour, textAlign: "center", font: `bold 14px ${palette.font}` });
      context.fillText(node.state, width / 2, 19, width);
    },
    picture: (state) => html`<strong>${state}</strong>`,
    name: ({ state }) => state,
    edge: (node, parent) => format.count(node.g - parent.g),
    move: (_node, parent) => parent.state,
  };
}
