// Hands the game the files that the player drops or chooses.

const largestRecord = 4 * 1024 * 1024;

/**
 * Sends one byte more than the game takes, so that it can tell a file that is too large.
 * @param {File[]} files
 */
async function openFiles(files) {
  for (const file of files) {
    try {
      const bytes = new Uint8Array(await file.slice(0, largestRecord + 1).arrayBuffer());
      send({ kind: "open", file: file.name, bytes });
    } catch {
      notice("unreadable", file.name);
    }
  }
}

/**
 * The game asks a frame after the gesture, when WebKit would ignore click() but still allows showPicker().
 * @param {boolean} several
 */
function pickFiles(several) {
  document.getElementById("picker")?.remove();
  const picker = Object.assign(document.createElement("input"), { id: "picker", type: "file", hidden: true });
  picker.multiple = several;
  picker.accept = ".txt,.csv,.tsv,.xlsx,.zip,.eml,.mbox,text/plain,text/csv"; // or a tablet offers its camera
  picker.addEventListener("change", () => openFiles([...(picker.files ?? [])]));
  document.body.append(picker); // Safari may collect one that is outside the page while it is open
  try {
    picker.showPicker();
  } catch {
    notice("no-picker");
  }
}
