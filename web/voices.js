// Chooses the voice that reads aloud. One that is marked as remote would send the words to a server, so none such is used.

/** Apple's joke voices and its old synthetic ones, which come first in its list, and eSpeak's variants. */
const oddVoices = new RegExp("\\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|" +
  "Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Kathy|Ralph|" +
  "eloquence|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\\b|\\+");

/** Three-letter regions whose two-letter code is not their beginning. @type {Record<string, string | undefined>} */
const shortRegions = { CHN: "CN", MAC: "MO", MEX: "MX", PRT: "PT", UKR: "UA", AUT: "AT", IRL: "IE", CHL: "CL", ARE: "AE" };

/**
 * Also reads Android's tags, such as "eng-US-f000", "deu-DEU" and "zh_HK_#Hant".
 * @param {string} tag
 * @returns {{ language: string, region: string }}
 */
function readLocale(tag) {
  const [first, ...parts] = tag.toUpperCase().split(/[-_#]+/);
  const code = parts.find((part) => /^([A-Z]{2,3}|\d{3})$/.test(part)) ?? "";
  const region = shortRegions[code] ?? (/\d/.test(code) ? code : code.slice(0, 2));
  const language = /^[A-Z]{2,3}$/.test(first) ? new Intl.Locale(first).language : "";
  // A Cantonese voice would read the same characters as other words.
  const cantonese = language === "zh" && (["HK", "MO"].includes(region) || parts.includes("YUE"));
  return { language: cantonese ? "yue" : language, region };
}

/**
 * @param {string} description a voice's name and address
 * @returns {number} higher for a better one
 */
function voiceQuality(description) {
  if (/premium|natural/i.test(description)) return 3;
  if (/enhanced/i.test(description)) return 2;
  return /super-compact|espeak/i.test(description) ? 0 : 1;
}

/** @returns {SpeechSynthesisVoice | undefined} the best one for the page's language */
function localVoice() {
  const tag = document.documentElement.lang;
  const ownRegions = navigator.languages.map(readLocale)
    .filter(({ language, region }) => language === tag && region).map(({ region }) => region).reverse();
  const usualRegion = new Intl.Locale(tag).maximize().region;
  const ranked = (globalThis.speechSynthesis?.getVoices() ?? []).flatMap((voice) => {
    const { language, region } = readLocale(voice.lang);
    if (!voice.localService || language !== tag) return [];
    const description = `${voice.name} ${voice.voiceURI}`;
    // The weightiest comes first. WebKit marks every voice as the default, which then decides nothing.
    const merits = [
      !oddVoices.test(description), ownRegions.lastIndexOf(region), voice.default, region === usualRegion,
      voiceQuality(description),
    ];
    return [{ voice, merits: merits.map(Number) }];
  });
  ranked.sort((a, b) => b.merits.map((merit, i) => merit - a.merits[i]).find(Boolean) ?? 0);
  return ranked[0]?.voice;
}
