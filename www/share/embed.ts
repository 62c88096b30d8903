// The script of embed.html, the page that shows one figure from a link. It only creates the element:
// minorant.js then applies the link to it, as it does on any page.
import { linkIn } from "../formats/link.ts";

const { body, documentElement: root } = document;

// Reload for each new link. The old figure is removed first, or its state would be restored over the link's.
addEventListener("hashchange", () => {
  body.replaceChildren();
  location.reload();
});

// An address that was written by hand may omit `minorant=1`, so add it.
const bare = location.hash.slice(1) || location.search.slice(1);
if (bare && !linkIn(location)) location.replace(`#minorant=1&${bare}`);
else show(linkIn(location));

function show(link: string | undefined): void {
  const fields = new URLSearchParams(link);
  const tag = `minorant-${fields.get("element")}`;
  const theme = fields.get("theme");
  root.lang = fields.get("lang") ?? "en";
  // Styles are set by script, since a strict Content Security Policy would block a style element. An iframe
  // cannot see its host's colours, so it assumes a light page, which is the more common.
  root.style.colorScheme =
    theme === "light" || theme === "dark" ? theme : parent === window ? "light dark" : "light";
  root.style.background = "Canvas";
  root.style.setProperty("--minorant-paper", "Canvas");

  // If the link names an unknown element, a Taquin figure is created to display the error.
  const element = document.createElement(customElements.get(tag) ? tag : "minorant-taquin");
  const main = body.querySelector("main") as HTMLElement;
  element.append(...main.childNodes);
  main.append(element);
  // A workbench or a slide fills the window. Any other figure is as wide as a column of text, and as tall as it needs.
  const layout = fields.get("layout");
  if (layout === "slide" || (layout === "desk" && !fields.get("panels"))) {
    Object.assign(body.style, { margin: "0", padding: "0.5rem" });
    element.style.height = "calc(100dvh - 1rem)";
  } else
    Object.assign(body.style, { maxWidth: "46rem", margin: "0 auto", padding: "1.5rem 0.75rem 0.75rem" });

  // As a page of its own, it keeps the figure across reloads. In an iframe it stores nothing, and tells the
  // host page how tall it needs to be.
  if (parent === window) document.currentScript?.setAttribute("data-minorant-remember", "");
  else {
    new ResizeObserver(() => {
      const height = Math.ceil(body.getBoundingClientRect().height);
      for (const subject of ["minorant.resize", "lti.frameResize"])
        parent.postMessage({ subject, height }, "*");
    }).observe(body);
  }
}
