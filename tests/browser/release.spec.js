import { LINKS, shownBy } from "../release/links.js";
import { RELEASES } from "../release/pins.js";
import { expect, SCRIPT, test } from "./host.js";

for (const { release, pins } of RELEASES) {
  for (const [name, links] of Object.entries(LINKS)) {
    test(`${name} are those of ${release}`, async ({ page, visit }) => {
      await visit(SCRIPT);
      const pinned = links.filter((link) => pins.has(link));
      expect(await shownBy(page, pinned)).toEqual(
        Object.fromEntries(pinned.map((link) => [link, pins.get(link)])),
      );
    });
  }
}
