// Gets a text to the player's friends: by share sheet, by clipboard, or by hand.
import { showTextToCopy } from './copy_dialog.js';

/** A desktop's sheet may have no Copy, which is what people want there. */
const prefersSheet = () => 'share' in navigator && matchMedia('(pointer: coarse)').matches;

/** Selects a hidden text while `action` runs, and leaves the focus where it is. @param {string} text @param {() => boolean} action */
function whileSelected(text, action) {
  const box = document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
  const [from, to] = [box?.selectionStart ?? 0, box?.selectionEnd ?? 0];
  const holder = Object.assign(document.createElement('pre'), { textContent: text });
  Object.assign(holder.style, { position: 'fixed', top: '0', opacity: '0' });
  document.body.append(holder);
  getSelection()?.selectAllChildren(holder);
  try {
    return action();
  } finally {
    getSelection()?.removeAllRanges();
    holder.remove();
    box?.setSelectionRange(from, to);
  }
}

/** For plain HTTP and for frames that may not use the clipboard. Older WebKit copies only if something is selected. @param {string} text */
function copyTheOldWay(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  addEventListener('copy', fill, true);
  const copied = whileSelected(text, () => document.execCommand('copy'));
  removeEventListener('copy', fill, true);
  return copied;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyTheOldWay(text);
  }
}

/** @param {string} text @returns {Promise<'shared' | 'copied' | null>} null if there is nothing more to say */
export async function share(text) {
  if (prefersSheet()) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      // The player called it off, or an earlier tap's sheet is still up.
      if (error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name)) return null;
    }
  }
  if (await copy(text)) return 'copied';
  showTextToCopy(text);
  return null;
}
