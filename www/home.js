// Plays the home page's examples again and again while they are in sight, until the reader touches them. No
// attribute starts an animation, so it uses the members that the figures' own Play button does.

/** How long an example rests before it starts again, in milliseconds. */
const REST = 2500;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function keepPlaying(figure) {
  const speak = (how) => figure.shadowRoot.querySelector("[aria-live]")?.setAttribute("aria-live", how);
  let isInSight = false;
  let restEnds = 0;

  new IntersectionObserver(
    (entries) => {
      isInSight = entries.at(-1).isIntersecting;
    },
    { threshold: 0.25 },
  ).observe(figure);

  const timer = setInterval(() => {
    const { playing, asked, proofPly } = figure.state;
    if (playing) restEnds = performance.now() + REST;
    else if (isInSight && "search" in asked && !stillness.matches && performance.now() > restEnds) {
      // A screen reader must not read out moves that nobody asked for.
      speak("off");
      figure.act({ playing: "demonstration", proofPly: proofPly ?? 0 });
    }
  }, 250);

  const listening = new AbortController();
  const stop = (event) => {
    clearInterval(timer);
    listening.abort();
    speak("polite");
    // Space and Pause will stop it themselves, and would start it again if it had already stopped.
    const isToggle = event.key === " " || event.composedPath()[0].closest?.(".playback .primary");
    if (!isToggle) figure.act({ playing: null });
  };
  const options = { capture: true, signal: listening.signal };
  for (const type of ["click", "keydown", "input"]) figure.addEventListener(type, stop, options);
  addEventListener("hashchange", (event) => isLinked() && stop(event), options);
}

/** A link brings a position of its own, which must stay as it was sent. */
const isLinked = () => /[#?&]minorant=/.test(location.href);

for (const figure of document.querySelectorAll(".moving > :first-child")) {
  if (!isLinked()) customElements.whenDefined(figure.localName).then(() => keepPlaying(figure));
}
