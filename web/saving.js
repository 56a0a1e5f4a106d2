// Saves a file that the game has written. A sandbox drops a download in silence, so there its text is offered to copy.

/** @typedef {Record<"refused" | "unsure" | "copy" | "copied" | "notCopied" | "close", string>} SavingWords */

/** @type {{ words: SavingWords | null }} */
const saving = { words: null };

/** An iPhone adds ".txt" to any file that is called plain text. @type {Record<string, string | undefined>} */
const fileTypes = { csv: "text/csv", html: "text/html" };

/** @param {SavingWords} words in the game's language, with {file} left to fill */
function adoptSavingWords(words) {
  saving.words = words;
}

/** @returns {"allowed" | "refused" | "unsure"} a frame in another site cannot see its own sandbox */
function downloadLeave() {
  try {
    for (let inner = /** @type {Window} */ (window); inner !== top; inner = inner.parent) {
      const frame = /** @type {HTMLIFrameElement | null} */ (inner.frameElement);
      if (!frame) return "unsure";
      if (frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads")) return "refused";
    }
  } catch {
    return "unsure";
  }
  const hosted = location.protocol.startsWith("http"); // a file has no origin either
  return hosted && origin === "null" ? "unsure" : "allowed"; // a host's content policy may be a sandbox too
}

/**
 * @param {string} name
 * @param {Blob} content
 */
function offerDownload(name, content) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(content) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes not a string, which would lose its byte order mark on the way from the game
 * @param {"saved" | "saved-to-print"} news
 */
function saveFile(name, bytes, news) {
  const leave = downloadLeave();
  if (leave !== "refused") {
    const type = `${fileTypes[name.split(".").at(-1) ?? ""] ?? "text/plain"};charset=utf-8`;
    offerDownload(name, new Blob([bytes], { type }));
  }
  if (leave === "allowed") notice(news, name);
  else if (saving.words) offerText(saving.words[leave].replace("{file}", () => name), new TextDecoder().decode(bytes), saving.words);
}

/**
 * @param {string} reason
 * @param {string} text
 * @param {SavingWords} words
 */
function offerText(reason, text, words) {
  const offer = Object.assign(document.createElement("dialog"), { id: "offer", dir: document.documentElement.dir });
  const heading = Object.assign(document.createElement("p"), { id: "offer-reason", textContent: reason });
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, dir: "ltr" });
  const outcome = document.createElement("p");
  const [copyButton, closeButton] = [words.copy, words.close]
    .map((textContent) => Object.assign(document.createElement("button"), { textContent }));
  offer.append(heading, field, outcome, copyButton, closeButton);
  outcome.setAttribute("role", "status");
  for (const element of [offer, field]) element.setAttribute("aria-labelledby", "offer-reason");

  const stay = whileOnScreen();
  stay.signal.addEventListener("abort", () => {
    offer.close(); // which gives the focus back
    offer.remove();
  });
  offer.addEventListener("close", () => stay.abort());
  closeButton.addEventListener("click", () => stay.abort());
  copyButton.addEventListener("click", () => {
    field.select(); // so that it can be copied by hand if the browser refuses
    const copied = copyBySelection(text);
    outcome.textContent = copied ? words.copied : words.notCopied;
    (copied ? copyButton : field).focus();
  });
  // These are not the game's.
  for (const type of ["keydown", "keypress", "keyup", "paste"]) offer.addEventListener(type, (event) => event.stopPropagation());
  document.body.append(offer);
  offer.showModal();
  copyButton.focus();
}
