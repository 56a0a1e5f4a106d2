// Reads words aloud.

/** @param {string} text */
function readAloud(text) {
  const voice = localVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
}

function followVoices() {
  if (!globalThis.speechSynthesis) return;
  // The list of voices arrives some time after the page.
  speechSynthesis.addEventListener("voiceschanged", () => send({ kind: "display" }));
  for (const name of ["pointerdown", "keydown", "popstate", "pagehide"]) {
    addEventListener(name, () => speechSynthesis.speaking && speechSynthesis.cancel(), true);
  }
  // An iPhone speaks only after it has been asked to within a press, and the game asks a frame later.
  addEventListener("click", ({ target }) => {
    const asked = target instanceof HTMLElement && target.dataset.id?.startsWith("aloud");
    const leftOn = document.querySelector('[data-id="aloud-always"][aria-pressed="true"]');
    if ((asked || leftOn) && !speechSynthesis.speaking) readAloud("");
  }, true);
}
