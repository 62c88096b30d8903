// `npm run build [-- --quick | --force | --check]`: see docs/development.md.

import { parseArgs } from "node:util";
import { buildPackage, isCurrent } from "./lib/package.ts";
import { main } from "./lib/shell.ts";

await main(async () => {
  const flag = { type: "boolean" } as const;
  const { quick, force, check } = parseArgs({ options: { quick: flag, force: flag, check: flag } }).values;
  if (!quick && !force && isCurrent()) console.log("pkg/ is current.");
  else if (check) throw new Error("pkg/ is stale: run `npm run build` and commit the result.");
  else await buildPackage({ quick });
});
