// The last resort of sharing: the text in a real dialog, since nothing on a canvas can be selected.

const WORDS = {
  en: { title: 'Copy this text', advice: 'The browser won’t let the game copy it. Select the text and copy it yourself.', close: 'Close' },
  de: { title: 'Text kopieren', advice: 'Der Browser lässt das Spiel nichts kopieren. Markiere den Text und kopiere ihn selbst.', close: 'Schließen' },
};
const OPENING_TAP_MS = 500;

/** While it is open, keys and the clipboard are not the game's. */
export const isCopyDialogOpen = () => document.querySelector('#copy[open]') !== null;

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) => HTMLElementTagNameMap[Tag]} */
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** The tap that opened the dialog ends in mouse events, which land on it, as does the rest of a double tap. @param {HTMLElement} dialog */
function ignoreOpeningTap(dialog) {
  const opening = new AbortController();
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const options = { capture: true, signal: opening.signal };
  dialog.addEventListener('mousedown', ignore, options);
  dialog.addEventListener('click', ignore, options);
  setTimeout(() => opening.abort(), OPENING_TAP_MS);
}

/** @param {string} text */
export function showTextToCopy(text) {
  if (isCopyDialogOpen()) return;
  const words = WORDS[document.documentElement.lang === 'de' ? 'de' : 'en'];
  const dialog = create('dialog', { id: 'copy', onclose: () => dialog.remove() });
  const box = create('textarea', { value: text, readOnly: true, rows: 7 });
  for (const element of [dialog, box]) element.setAttribute('aria-labelledby', 'copy-title');
  dialog.setAttribute('aria-describedby', 'copy-advice');
  dialog.append(
    create('h2', { id: 'copy-title', textContent: words.title }),
    create('p', { id: 'copy-advice', textContent: words.advice }),
    box,
    create('button', { className: 'brass', textContent: words.close, onclick: () => dialog.close() }),
  );
  ignoreOpeningTap(dialog);
  document.body.append(dialog);
  dialog.showModal();
  box.focus();
  box.setSelectionRange(0, text.length);
}
