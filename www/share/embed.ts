// The script of embed.html. It only adds the element: minorant.js opens the link, as on any page.
import { linkIn } from "./link.ts";

const { body, documentElement: root } = document;

// Each link gets a fresh page. A figure left in this one would be remembered in place of the link's.
addEventListener("hashchange", () => {
  body.replaceChildren();
  location.reload();
});

// Written by hand, an address may leave out the version.
const bare = location.hash.slice(1) || location.search.slice(1);
if (bare && !linkIn(location)) location.replace(`#minorant=1&${bare}`);
else show(linkIn(location));

function show(link: string | undefined): void {
  const fields = new URLSearchParams(link);
  const tag = `minorant-${fields.get("element")}`;
  const theme = fields.get("theme");
  root.lang = fields.get("lang") ?? "en";
  // Set here, since a strict policy would refuse a style element.
  // A frame cannot see the page around it, which is more often white, whatever the reader's system prefers.
  root.style.colorScheme =
    theme === "light" || theme === "dark" ? theme : parent === window ? "light dark" : "light";
  root.style.background = "Canvas";
  root.style.setProperty("--minorant-paper", "Canvas");
  Object.assign(body.style, { maxWidth: "46rem", margin: "0 auto", padding: "1.5rem 0.75rem 0.75rem" });

  // If there is no such element, the Taquin says so.
  const element = document.createElement(customElements.get(tag) ? tag : "minorant-taquin");
  const main = body.querySelector("main") as HTMLElement;
  element.append(...main.childNodes);
  main.append(element);

  // On its own this page is ours, but in a frame it is a guest, and stores nothing.
  if (parent === window) document.currentScript?.setAttribute("data-minorant-remember", "");
  else {
    new ResizeObserver(() => {
      const height = Math.ceil(body.getBoundingClientRect().height);
      for (const subject of ["minorant.resize", "lti.frameResize"])
        parent.postMessage({ subject, height }, "*");
    }).observe(body);
  }
}
