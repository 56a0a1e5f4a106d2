// WebKit lets a page write to the clipboard only while it handles a click or a key, and the game
// acts a frame later. So the write begins at once, with a promise of the text.

/** @type {{ expected: { supply: (text: string) => void, written: Promise<boolean> } | null }} */
const copying = { expected: null };

/** Called during a gesture that should lead the game to copy. */
function expectCopy() {
  if (copying.expected || !navigator.clipboard?.write || !globalThis.ClipboardItem) return;
  /** @type {(text: string) => void} */
  let supply = () => {};
  /** @type {Promise<Blob>} */
  const content = new Promise((resolve, reject) => {
    supply = (text) => resolve(new Blob([text], { type: "text/plain" }));
    handled().then(() => {
      copying.expected = null;
      reject(new Error("the game copied nothing"));
    });
  });
  content.catch(() => {}); // the clipboard then stays as it was
  const write = navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
  copying.expected = { supply, written: write.then(() => true, () => false) };
}

/**
 * Rejects if the browser refuses.
 * @param {string} text
 */
async function writeClipboard(text) {
  const { expected } = copying;
  copying.expected = null;
  expected?.supply(text);
  if (!(await expected?.written)) await navigator.clipboard.writeText(text);
}
