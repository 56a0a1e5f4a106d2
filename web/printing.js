// Prints a page that the game has written.

/**
 * A frame that is given its text asks nothing of the network, and keeps the page's styles apart from the game's.
 * It stays until the next one, because some browsers return from print() while their dialog is still open.
 * @param {string} html
 */
function printPage(html) {
  document.getElementById("paper")?.remove();
  const paper = Object.assign(document.createElement("iframe"), { id: "paper", srcdoc: html, inert: true });
  paper.setAttribute("sandbox", "allow-same-origin allow-modals"); // it may be printed, but runs no script
  paper.style.cssText = "position: fixed; width: 0; height: 0; border: 0"; // one that is not displayed may print blank
  const focused = document.activeElement;
  paper.addEventListener("load", () => {
    paper.contentWindow?.print();
    if (focused instanceof HTMLElement) focused.focus(); // or the keys would go to the frame
  });
  document.body.append(paper);
}
