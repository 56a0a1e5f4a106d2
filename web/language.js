// Puts the page into the player's language before the game runs, and fetches the catalogues that the game asks for.

const languageKey = "lastone language";
/** @type {Map<string, string | null | undefined>} a catalogue's text: null if it failed, undefined while it comes */
const catalogues = new Map();

/**
 * As lang.Match does in the game.
 * @param {readonly (string | null)[]} locales
 * @returns {string} the tag of the first that the game speaks
 */
function matchLanguage(locales) {
  const tags = locales.map((locale) => locale?.trim().toLowerCase().split(/[-_.@]/)[0] ?? "");
  return tags.find((tag) => Object.hasOwn(siteLanguages, tag)) ?? "en";
}

/**
 * @param {number} number
 * @returns {string} as the browser's first locale writes it
 */
function localNumber(number) {
  try {
    return number.toLocaleString(navigator.language);
  } catch {
    return number.toLocaleString(); // a tag such as "en-US@posix" is refused
  }
}

/** @returns {string} the language that the game will most likely ask for */
function likelyLanguage() {
  const linked = new URLSearchParams(location.search).get("lang");
  try {
    const visit = history.state ? sessionStorage.getItem(languageKey) : linked;
    return matchLanguage([visit, localStorage.getItem(languageKey), ...navigator.languages]);
  } catch {
    return matchLanguage([linked, ...navigator.languages]); // storage is blocked
  }
}

/**
 * @param {string} tag
 * @returns {PageWords}
 */
function dressPage(tag) {
  const { words, rightToLeft } = siteLanguages[tag];
  Object.assign(document.documentElement, { lang: tag, dir: rightToLeft ? "rtl" : "ltr" });
  document.getElementById("log")?.setAttribute("aria-label", words.log);
  document.querySelector("meta[name=description]")?.setAttribute("content", words.description);
  const loadingPage = document.getElementById("loading"); // a landmark, for a screen reader to find
  loadingPage?.setAttribute("role", "region");
  loadingPage?.setAttribute("aria-label", words.name);
  document.querySelector("#loading progress")?.setAttribute("aria-label", words.progress);
  return words;
}

let pageWords = dressPage(likelyLanguage());
document.getElementById("status")?.replaceChildren(pageWords.loading);
const retryButton = document.getElementById("retry"); // the loading page leaves the document, and may come back
retryButton?.replaceChildren(pageWords.retry);

/**
 * The game says which language it uses.
 * @param {string} tag
 * @param {boolean} lasting whether the next visit will begin in it too
 */
function adopt(tag, lasting) {
  pageWords = dressPage(tag);
  retryButton?.replaceChildren(pageWords.retry);
  try {
    sessionStorage.setItem(languageKey, tag);
    if (lasting && tag === matchLanguage(navigator.languages)) localStorage.removeItem(languageKey);
    else if (lasting) localStorage.setItem(languageKey, tag);
  } catch {
    // With storage blocked, the next loading page is in the browser's language.
  }
}

/**
 * A catalogue is kept beside the game, so that a language which has been used works offline.
 * @param {string} file
 * @returns {Promise<string>}
 */
async function readCatalogue(file) {
  const cache = await globalThis.caches?.open(`lastone ${new URL(".", location.href).pathname}`).catch(() => null);
  const kept = await cache?.match(file);
  const response = kept ?? await fetch(file, { signal: AbortSignal.timeout(60000) });
  if (!response.ok) throw new Error(`status ${response.status}`);
  const packed = await response.blob();
  const alreadyUnpacked = (await packed.slice(0, 1).text()) === "{"; // by a host that called it gzip
  const text = await new Response(alreadyUnpacked ? packed : packed.stream().pipeThrough(new DecompressionStream("gzip"))).text();
  JSON.parse(text); // a school filter's page, or half a file, must not be kept
  if (!kept) await cache?.put(file, new Response(packed)).catch(() => {});
  return text;
}

/** @param {string} tag */
async function fetchCatalogue(tag) {
  const { file } = siteLanguages[tag];
  if (!file) return; // English is part of the game
  catalogues.set(tag, undefined);
  catalogues.set(tag, await (isSingle ? carriedText(file) : readCatalogue(file)).catch(() => null));
  send({ kind: "display" });
}

/**
 * The game asks until it has an answer, and for a second copy if it wants one later.
 * @param {string} tag
 * @returns {string | null | undefined}
 */
function catalogue(tag) {
  if (!catalogues.has(tag)) fetchCatalogue(tag);
  const text = catalogues.get(tag);
  if (text !== undefined) catalogues.delete(tag);
  return text;
}
