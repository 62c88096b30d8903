// The reader's own search: its lab, the verdict on it, and its steps.
import type { Departure, Judgement, SearchAlgorithm, SearchFault } from "#core";

export const own = {
  title: "Your own search",
  task: "Write search(problem) in JavaScript, and return the nodes from the start to a goal, or null. problem has start, isGoal(node), h(node) and successors(node), which gives [node, cost] pairs.",
  meantToBe: "Your search is meant to be",
  inconsistent: "h may be inconsistent",
  starters: {
    comment: "This search has one fault. Press Run to see it fail, and then mend it.",
    early: "A*, with a fault",
    closesEarly: "A*, with another fault",
    breadthFirst: "Breadth-first, with a fault",
    idaStar: "IDA*, with a fault",
    blank: "An empty function",
  },
  judging: "Trying your search on small graphs…",
  verdicts: { right: "No fault was found.", wrong: "Your search is wrong." },
  /** The core writes these sentences in English. */
  judgement: ({ message, cause }: Judgement, _algorithm: SearchAlgorithm) => ({ message, cause }),
  likelyCause: "The likely cause:",
  stuck: (seconds: number) =>
    `On this graph it had not returned after ${seconds} seconds, and was stopped. Is there an endless loop?`,
  open: "Open this graph",
  watchFault: "Watch it go wrong",
  watchLimit: "Watch its limit",
  watchHere: "Watch it on your graph",
  backToGraph: "Back to your graph",
  watch: "Watch it",
  noVerdict: "One run proves nothing. The lab of the graphs tries a search on many, and looks for a fault.",
  work: (expanded: string, generated: string) => `Expanded: ${expanded}. Generated: ${generated}.`,

  yours: "Your search",
  right: (algorithm: string) => `A right search: ${algorithm}`,
  note: "The steps are the calls that your code made. A node is expanded when its successors are asked for, and its f is worked out by us, from the best path revealed so far. Where nodes tie, the right search may choose another.",
  starts: (node: string, f: string) => `Your search starts from node ${node}, with f = ${f}.`,
  expands: (node: string, f: string, again: boolean) =>
    `Your search asks ${again ? "again " : ""}for the successors of node ${node}, with f = ${f}.`,
  metAgain: (child: string, noun: string, f: string) =>
    `${child}. That ${noun} was reached before, with f = ${f}.`,
  partial: "The rest of its steps are not shown.",
  pathOf: (moves: number) => `a path of ${moves} move${moves === 1 ? "" : "s"}`,
  returns: (path: string, cost: string) => `Your search returns ${path}, which costs ${cost}.`,
  noPath: "Your search returns no path.",
  faults(fault: SearchFault): string {
    switch (fault.kind) {
      case "threw":
        return `Your search throws ${fault.error}`;
      case "not-a-path":
        return `Your search returns ${fault.got}, which is not a list of nodes.`;
      case "not-from-start":
        return "Your search returns a path that does not begin at the start.";
      case "no-move":
        return `Your search returns a path that goes from ${fault.from} to ${fault.to}, which no move does.`;
      case "not-to-goal":
        return "Your search returns a path that does not end on a goal.";
      default:
        return "Your search was stopped before it returned.";
    }
  },
  departure(why: Departure, count: (value: number) => string): string {
    switch (why.kind) {
      case "passed-over":
        return `A right search could not have done that: ${why.node} is still open, with f = ${count(why.f)}.`;
      case "not-reopened":
        return `A search that reopens nodes could not have done that: ${why.node} has been reached again, with f = ${count(why.f)}.`;
      case "gave-up":
        return `A right search could not have done that: ${why.node} is still open.`;
      case "repeated":
        return "No better path to it has been found, so this can reveal nothing new.";
      case "bad-ending":
        return "A right search could not have done that.";
    }
  },
  /** For the table of a comparison, in place of a path. */
  failed: "no answer",
};
