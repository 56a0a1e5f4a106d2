// Reads words aloud. A voice that is not on the device would send them to a server, so none such is used.

/** @returns {SpeechSynthesisVoice | undefined} the best one for the page's language */
function localVoice() {
  const tag = document.documentElement.lang;
  /** @param {SpeechSynthesisVoice} voice */
  const localeOf = (voice) => voice.lang.replace("_", "-").toLowerCase();
  // A Cantonese voice would read the same characters as other words.
  const voices = (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && localeOf(voice).split("-")[0] === tag && localeOf(voice) !== "zh-hk");
  const preferred = navigator.languages.map((locale) => locale.toLowerCase());
  return voices.find((voice) => voice.default) ?? voices.find((voice) => preferred.includes(localeOf(voice))) ?? voices[0];
}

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
    if (target instanceof HTMLElement && target.dataset.id === "aloud" && !speechSynthesis.speaking) readAloud("");
  }, true);
}
