// Describes the tree of a threat search, at one of its steps, to the tree's viewer.
import type { ThreatStep } from "#core";
import type { Scene } from "../tree/scene.ts";
import { PASS } from "./model/game.ts";
import type { SearchNode, Stage } from "./model/search-tree.ts";
import { shortName } from "./proof-tree.ts";
import type { Threats } from "./skin.ts";

const [WIDTH, HEIGHT] = [46, 30];

export function sceneAt(
  { t }: Threats,
  steps: ThreatStep[],
  step: number,
  stage: Stage,
  sides: string[],
): Scene {
  const nodeAt = (index: number) => stage.nodes[index] as SearchNode;
  const eventAt = (index: number) => (steps[nodeAt(index).made] as ThreatStep).event;
  const { proof } = t.threats;
  return {
    ...stage,
    width: WIDTH,
    height: HEIGHT,
    status(index) {
      const { decided } = nodeAt(index);
      return !decided || decided.step > step ? "open" : decided.wins ? "proved" : "closed";
    },
    labels(index) {
      const event = eventAt(index);
      return ["", event.kind === "tried" ? proof.order(event.order) : "", "", ""];
    },
    draw({ context, palette }, index, colour) {
      const [event, { depth }] = [eventAt(index), nodeAt(index)];
      const write = (text: string, y: number, font: string) =>
        Object.assign(context, {
          font: `${font} ${palette.font}`,
          fillStyle: colour,
          textAlign: "center",
        }).fillText(text, WIDTH / 2, y, WIDTH);
      if (depth === 0) return write(t.stepper.start, 20, "bold 13px");
      write(sides[1 - (depth % 2)] ?? "", 10, "10px");
      write(
        "played" in event && event.played !== PASS ? shortName(event.played) : proof.pass,
        26,
        "bold 14px",
      );
    },
  };
}
