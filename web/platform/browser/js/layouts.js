// Reads a key so that the game's shortcuts and digits work on every keyboard layout.

// Vowel signs are marks, and one Arabic key types two letters.
const LETTERS = /^[\p{L}\p{M}]+$/u;
const LATIN = /[\p{Script=Latin}µ]/u;
const DIGIT = /^\p{Nd}$/u;

/** Unicode keeps each script's digits in a run from zero to nine. @param {string} digit */
function digitValue(digit) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
  return before % 10;
}

/** @param {KeyboardEvent} event @returns {string} the key as the game knows it */
export function keyName({ key, code }) {
  if (DIGIT.test(key)) return String(digitValue(key));
  if (key === '؟') return '?';
  // Hebrew has too few letters to reach W.
  if (code === 'KeyW' && /^['׳]$/.test(key)) return 'w';
  // Keyboards for other scripts carry the Latin letters too, in the places that `code` names.
  if (/^Key[A-Z]$/.test(code) && LETTERS.test(key) && !LATIN.test(key)) return code.slice(-1).toLowerCase();
  return key;
}
