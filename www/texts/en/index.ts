import { common } from "./common.ts";
import { taquin } from "./taquin.ts";

export const en = {
  locale: "en",
  common,
  taquin,
};
