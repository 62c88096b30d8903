// Plays the home page's examples again and again while they are in sight, until the reader touches them. No
// attribute starts an animation, so it uses the members that the figures' own Play button does.

/** @typedef {import("./threats/skin.ts").Threats} Figure */

/** How long an example rests before it starts again, in milliseconds. */
const REST = 2500;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The change that plays a search or a proof on from where it is, or from its start once it has ended.
 *
 * @param {Figure} figure
 * @param {HTMLInputElement} slider
 */
function playing({ state, dataset }, { value, max }) {
  const from = value === max ? 0 : Number(value);
  return state.panels.includes("steps")
    ? { playing: "stepping", step: from, speed: Number(dataset.speed) }
    : { playing: "demonstration", proofPly: from };
}

/** @param {Figure} figure */
function keepPlaying(figure) {
  /** @param {"off" | "polite"} how */
  const speak = (how) => figure.renderRoot.querySelector("[aria-live]")?.setAttribute("aria-live", how);
  let isInSight = false;
  let restEnds = 0;

  new IntersectionObserver(
    (entries) => {
      isInSight = entries.at(-1)?.isIntersecting ?? false;
    },
    { threshold: 0.25 },
  ).observe(figure);

  const timer = setInterval(() => {
    const slider = figure.renderRoot.querySelector("[type=range]");
    if (figure.state.playing) restEnds = performance.now() + REST;
    else if (isInSight && slider && !stillness.matches && performance.now() > restEnds) {
      // A screen reader must not read out moves that nobody asked for.
      speak("off");
      figure.act(playing(figure, /** @type {HTMLInputElement} */ (slider)));
    }
  }, 250);

  const listening = new AbortController();
  /** @param {Event} event */
  const stop = (event) => {
    clearInterval(timer);
    listening.abort();
    speak("polite");
    // Space and Pause will stop it themselves, and would start it again if it had already stopped.
    const isSpace = event instanceof KeyboardEvent && event.key === " ";
    const isPause = event
      .composedPath()
      .some((it) => it instanceof Element && it.matches(".playback .primary"));
    if (!isSpace && !isPause) figure.act({ playing: null });
  };
  const options = { capture: true, signal: listening.signal };
  for (const type of ["click", "keydown", "input"]) figure.addEventListener(type, stop, options);
  addEventListener("hashchange", (event) => isLinked() && stop(event), options);
}

/** A link brings a position of its own, which must stay as it was sent. */
const isLinked = () => /[#?&]minorant=/.test(location.href);

for (const figure of document.querySelectorAll(".moving > :first-child")) {
  if (!isLinked())
    customElements.whenDefined(figure.localName).then(() => keepPlaying(/** @type {Figure} */ (figure)));
}
