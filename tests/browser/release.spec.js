import { shownBy } from "../release/links.js";
import { pinsOf, RELEASES } from "../release/pins.js";
import { expect, SCRIPT, test } from "./host.js";

for (const [release, { links: groups }] of Object.entries(RELEASES)) {
  const pins = pinsOf(release);
  for (const [name, links] of Object.entries(groups)) {
    test(`${name} are those of ${release}`, async ({ page, visit }) => {
      await visit(SCRIPT);
      expect(await shownBy(page, links)).toEqual(
        Object.fromEntries(links.map((link) => [link, pins.get(link)])),
      );
    });
  }
}
