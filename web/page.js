// The page's side of internal/platform. The files in this folder are joined into
// one script, in the order that internal/site lists them.

const controls = document.getElementById("controls");
let deliver = null;

// send passes an event to the game. Positions are in the canvas's pixels.
function send(event) {
  if (!deliver) return;
  tally.sent++;
  deliver(event);
}

function notice(news, file) {
  send({ kind: "notice", news, file });
}

// Ebitengine reads the pixel ratio once, and sizes its canvas from the body. So
// after a zoom, the body reports a size that makes up for the difference.
function followPixelRatio() {
  const startRatio = devicePixelRatio;
  for (const [property, size] of [["clientWidth", "width"], ["clientHeight", "height"]]) {
    Object.defineProperty(document.body, property, {
      get: () => (Math.max(Math.round(document.body.getBoundingClientRect()[size] * devicePixelRatio), 1) + 1e-7) / startRatio,
    });
  }
  // Moving to another monitor changes the ratio and nothing else, and not every browser tells of it.
  let ratio = startRatio;
  setInterval(() => {
    if (ratio !== devicePixelRatio) dispatchEvent(new Event("resize"));
    ratio = devicePixelRatio;
  }, 500);
}

const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");

function display() {
  const safe = getComputedStyle(document.getElementById("safe"));
  return {
    scale: devicePixelRatio,
    touch: matchMedia("(pointer: coarse)").matches,
    calm: prefersCalm.matches,
    voiced: Boolean(localVoice()),
    insets: [safe.paddingTop, safe.paddingRight, safe.paddingBottom, safe.paddingLeft].map((px) => parseFloat(px) * devicePixelRatio || 0),
  };
}

function say(line) {
  const log = document.getElementById("log");
  log.appendChild(document.createElement("div")).textContent = line;
  while (log.childElementCount > 200) log.firstElementChild.remove();
}

function forgetSaid() {
  document.getElementById("log").replaceChildren();
}

async function copy(text) {
  try {
    await writeClipboard(text);
    notice("copied");
  } catch {
    notice(copyBySelection(text) ? "copied" : "not-copied");
  }
}

// copyBySelection is for a page on plain http or in a frame, which has no clipboard interface.
function copyBySelection(text) {
  const write = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", write);
  return copied;
}

// The whole page goes full screen, not the canvas alone, so that the controls come too.
async function fullScreen(on) {
  if (on && navigator.userActivation?.isActive === false) return; // a remembered setting, which a browser refuses
  try {
    if (on) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    notice("no-full-screen");
  }
}

function connect(handler) {
  deliver = handler;
  followPixelRatio();
  const canvas = document.querySelector("canvas");
  openFlatContext(canvas);
  canvas.removeAttribute("tabindex");
  canvas.setAttribute("aria-hidden", "true");
  // Ebitengine adds a viewport tag of its own, which would lose the safe areas.
  document.querySelectorAll("meta[name=viewport]")[1]?.remove();
  document.querySelector("meta[name=viewport]").content += "";
  const changed = () => send({ kind: "display" });
  addEventListener("resize", changed);
  new ResizeObserver(changed).observe(document.body);
  prefersCalm.addEventListener("change", changed);
  document.addEventListener("fullscreenchange", () => send({ kind: "point", x: -1, y: -1 }));
  addEventListener("pageshow", () => send({ kind: "shown" }));
  document.addEventListener("visibilitychange", () => send({ kind: "shown" }));
  followHistory();
  followStorage();
  followVoices();
  followScrolling(controls);
  listen();
}

globalThis.lastone = { connect, display, expose, say, forgetSaid, place, address, caughtUp, overdue, pause, isPaused, afterPainting, expectCopy, copy, hasShareSheet, shareLink, saveFile, adoptSavingWords, printPage, pickFiles, fullScreen, play, fail, catalogue, adopt, localNumber, readAloud, runsSingle, downloadSingle, saveLicences };
