import { common } from "./common.ts";
import { go } from "./go.ts";
import { graph } from "./graph.ts";
import { grid } from "./grid.ts";
import { homework } from "./homework.ts";
import { lab } from "./lab.ts";
import { own } from "./own.ts";
import { panels } from "./panels.ts";
import { phutball } from "./phutball.ts";
import { routes } from "./routes.ts";
import { search } from "./search.ts";
import { share } from "./share.ts";
import { exercise, stepper } from "./study.ts";
import { taquin } from "./taquin.ts";
import { threats } from "./threats.ts";

export const en = {
  locale: "en",
  common,
  share,
  taquin,
  panels,
  lab,
  own,
  homework,
  search,
  routes,
  graph,
  grid,
  threats,
  stepper,
  exercise,
  phutball,
  go,
};
