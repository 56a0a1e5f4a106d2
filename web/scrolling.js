// Shares the wheel and the finger with a page that embeds the game: the page gets what the game has no room for.

const room = { above: false, below: false };

/** @param {number} distance how far the content would move up */
function canScroll(distance) {
  return distance > 0 ? room.below : distance < 0 && room.above;
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (event.ctrlKey) return; // a zoom
  if (canScroll(event.deltaY)) event.preventDefault();
  send({ kind: "scroll", x: 0, y: event.deltaY * (event.deltaMode ? 30 : 1) * devicePixelRatio });
}

/**
 * A swipe's first movement settles whose it is. CSS could say the same, but Safari lacks pan-up and pan-down.
 * @param {HTMLElement} surface
 */
function shareSwipes(surface) {
  let startY = 0;
  /** @type {boolean | undefined} */
  let ours;
  surface.addEventListener("touchstart", (event) => {
    startY = event.touches[0].clientY;
    ours = undefined;
  }, { passive: true });
  surface.addEventListener("touchmove", (event) => {
    const distance = startY - event.touches[0].clientY;
    if (event.touches.length > 1 || surface.classList.contains("zoomed")) return;
    if (distance !== 0) ours ??= canScroll(distance);
    if (ours && event.cancelable) event.preventDefault();
  }, { passive: false });
}

/** @param {HTMLElement} surface */
function followScrolling(surface) {
  surface.addEventListener("wheel", onWheel, { passive: false });
  document.documentElement.classList.toggle("embedded", embedded);
  if (embedded) shareSwipes(surface);
}
