// Plays the home page's examples again and again while they are in sight, until the reader touches them. It presses
// their own Play button, which then offers Pause.

/** How long an example rests before it starts again, in milliseconds. */
const REST = 2500;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function keepPlaying(figure) {
  const button = () => figure.shadowRoot.querySelector(".playback .primary");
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
    if (figure.state.playing) restEnds = performance.now() + REST;
    else if (isInSight && !stillness.matches && performance.now() > restEnds) {
      // A screen reader must not read out moves that nobody asked for.
      speak("off");
      button()?.click();
    }
  }, 250);

  const listening = new AbortController();
  const stop = (event) => {
    if (!event.isTrusted) return;
    clearInterval(timer);
    listening.abort();
    speak("polite");
    const isToggle = event.key === " " || event.composedPath().includes(button());
    if (figure.state.playing && !isToggle) button()?.click();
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
