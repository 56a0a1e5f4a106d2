// Prints a page that the game has written. It lies in this page and not in a frame, which a phone would leave out.

/** The rest of a double tap must not take the sheet away before the print dialog has it. */
const printDialogDelay = 2000;

/** @type {{ stay: AbortController | null }} */
const printing = { stay: null };

/**
 * A shadow root keeps the sheet's styles apart from the game's.
 * @param {string} html
 * @param {AbortSignal} signal takes it all away again
 * @returns {HTMLImageElement[]} its pictures
 */
function layPaper(html, signal) {
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const [gameTitle, { title }] = [document.title, sheet];
  const paper = Object.assign(document.createElement("div"), { id: "paper" });
  const shadow = paper.attachShadow({ mode: "open" });
  shadow.append(sheet.documentElement);
  document.body.append(paper);
  // Rules for the paper itself count only outside a shadow root.
  const rules = [...shadow.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  paper.appendChild(document.createElement("style"))
    .append(...rules.filter((rule) => rule instanceof CSSPageRule).map((rule) => rule.cssText));
  document.documentElement.classList.add("printing");
  document.title = title; // it names the PDF
  signal.addEventListener("abort", () => {
    paper.remove();
    document.documentElement.classList.remove("printing");
    if (document.title === title) document.title = gameTitle;
  });
  return [...shadow.querySelectorAll("img")];
}

/**
 * A phone sends afterprint while its dialog is still open, and reads the page again for each choice of paper. So the
 * sheet stays until the next press, or until its screen is left.
 * @param {string} name of the file that is saved where the game's frame cannot print
 * @param {string} html
 */
async function printPage(name, html) {
  await Promise.resolve(); // the dialog holds up the page, so the game finishes its tick first
  const saveInstead = () => saveFile(name, new TextEncoder().encode(html), "saved-to-print");
  if (embedded && /Android|CriOS|FxiOS/.test(navigator.userAgent)) return saveInstead(); // it would print the outer page
  printing.stay?.abort();
  const stay = (printing.stay = whileOnScreen());
  const { signal } = stay;
  await Promise.allSettled(layPaper(html, signal).map((picture) => picture.decode()));
  if (signal.aborted) return;
  const asked = performance.now();
  for (const press of ["pointerdown", "keydown", "click"]) {
    addEventListener(press, ({ timeStamp }) => timeStamp - asked > printDialogDelay && stay.abort(), { capture: true, signal });
  }
  let began = false;
  addEventListener("beforeprint", () => (began = true), { signal });
  print();
  if (began || !embedded) return;
  stay.abort(); // a sandbox without allow-modals refuses in silence
  saveInstead();
}
