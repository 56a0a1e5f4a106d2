// A field sends the game all of its text, and then shows what the game kept.

/** @type {WeakMap<HTMLInputElement, { kept: string, edits: number }>} */
const fieldStates = new WeakMap();

/** @param {HTMLInputElement} field */
function fieldState(field) {
  const state = fieldStates.get(field) ?? { kept: "", edits: 0 };
  fieldStates.set(field, state);
  return state;
}

/**
 * @param {HTMLInputElement} field
 * @param {string} text what the game holds
 */
function setField(field, text) {
  fieldState(field).kept = text;
  if (field !== document.activeElement) field.value = text; // never under the typist's fingers
}

/**
 * @param {HTMLInputElement} field
 * @param {boolean} composing an input method has an unfinished word there, which must be left alone
 * @param {string} [pasted] what was just pasted, with its line breaks
 * @param {string} [text] all that the field should hold, if that is not in it yet
 */
async function fill(field, composing, pasted, text = field.value) {
  const state = fieldState(field);
  const edit = ++state.edits;
  send({ kind: "fill", id: field.dataset.id, text, pasted });
  await handled();
  if (composing || edit !== state.edits || field.value === state.kept) return;
  const caret = field.selectionStart;
  field.value = state.kept;
  field.setSelectionRange(caret, caret);
}

/**
 * Some browsers drop a pasted line break, which joins the words on either side of it.
 * A long paste goes to the game first, since a browser takes seconds to lay out a megabyte in a field.
 * @param {ClipboardEvent} event
 */
function onPaste(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  const field = event.target;
  if (!(field instanceof HTMLInputElement)) return send({ kind: "open", text });
  const longestLine = 4000;
  if (text.length > longestLine) {
    event.preventDefault();
    const [before, after] = [field.value.slice(0, field.selectionStart ?? 0), field.value.slice(field.selectionEnd ?? 0)];
    return void fill(field, false, text, before + text.replace(/[\r\n]+/g, " ") + after);
  }
  if (!/[\r\n]/.test(text)) return;
  event.preventDefault();
  field.setRangeText(text.replace(/[\r\n]+/g, " "), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  fill(field, false, text);
}
