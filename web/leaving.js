// Ties what the page holds for one of the game's screens to that screen, so that the next player never finds it.

/** @returns {AbortController} which aborts by itself once the screen or the page is left */
function whileOnScreen() {
  const stay = new AbortController();
  const leave = () => stay.abort();
  const heading = new MutationObserver(leave);
  heading.observe(controls, { attributeFilter: ["aria-label"] });
  stay.signal.addEventListener("abort", () => heading.disconnect());
  addEventListener("pagehide", leave, { signal: stay.signal });
  return stay;
}
