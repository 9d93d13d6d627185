// The browser's side of platform.h. Each function takes up to two texts and may give one back.
import { mayBlockDownloads } from './framing.js';
import { handouts } from './handouts.js';
import { address } from './history.js';
import { namesFont } from './names_font.js';
import { persistence } from './persistence.js';
import { share } from './sharing.js';
import { createSpeaker } from './sound.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./game.js').Host} Host */
/** @typedef {import('./jobs.js').JobRunner} JobRunner */

const STORAGE_PREFIX = 'tippstube.';
const STORAGE_CALM_MS = 20;
const LONGEST_STALL_MS = 2000;
// Even at two bytes a character this is past the game's limit, so that it can refuse without reading all.
const MOST_FILE_BYTES = 4_000_004;
const Delivery = { shared: 0, copied: 1, exported: 2, failed: 3, unreadableFile: 4, exportedInFrame: 5 }; // as in platform.h

/** @param {Game} game @returns {Host} */
function storage(game) {
  // One move in another tab is several events, and an import hundreds.
  let timer = 0;
  addEventListener('storage', () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => game.tell('storage_changed'), STORAGE_CALM_MS);
  });
  // Some privacy settings leave no storage object at all, rather than one that refuses.
  const store = () => {
    if (!localStorage) throw new Error('no storage');
    return localStorage;
  };
  return {
    read(name) {
      const text = store().getItem(STORAGE_PREFIX + name);
      return text === null ? '' : `=${text}`;
    },
    write: (name, text) => store().setItem(STORAGE_PREFIX + name, text),
    erase: (name) => store().removeItem(STORAGE_PREFIX + name),
    names: () => Object.keys(store()).filter((key) => key.startsWith(STORAGE_PREFIX)).map((key) => key.slice(STORAGE_PREFIX.length)).join('\n'),
  };
}

/** @returns {Host} */
function clock() {
  let inputTime = 0;
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'click']) addEventListener(type, (event) => (inputTime = event.timeStamp), true);
  // Only the input's age is taken from its stamp, and only so much: after a phone has slept, the stamps may be far off.
  const age = () => Math.min(Math.max(new Event('now').timeStamp - inputTime, 0), LONGEST_STALL_MS);
  /** @param {number} time */
  const whole = (time) => String(Math.max(Math.floor(time), 0));
  return { milliseconds: () => whole(performance.now()), millisecondsAtInput: () => whole(performance.now() - age()) };
}

/** @param {Game} game @returns {Host} */
function exchange(game) {
  /** @param {File} file */
  function receive(file) {
    // Unlike Blob.text(), a FileReader heeds a byte order mark.
    const reader = new FileReader();
    reader.onload = () => game.tellNow('file', String(reader.result));
    reader.onerror = () => game.tellNow('delivered', Delivery.unreadableFile, file.name);
    reader.readAsText(file.slice(0, MOST_FILE_BYTES));
  }
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    receive(file);
  });
  /** @type {(name: string, file: Blob | null) => void} */
  function save(name, file) {
    if (!file) return void game.tell('delivered', Delivery.failed, name);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    game.tell('delivered', mayBlockDownloads() ? Delivery.exportedInFrame : Delivery.exported, name);
  }
  // Kept here, as Safari forgets a picker that nothing refers to.
  const picker = Object.assign(document.createElement('input'), { type: 'file', onchange: () => picker.files?.[0] && receive(picker.files[0]) });
  return {
    share: (text) => void share(text).then((outcome) => outcome && game.tellNow('delivered', Delivery[outcome], text)),
    askForFile() {
      picker.value = '';
      picker.click();
    },
    exportFile: (name, text) => save(name, new Blob([text], { type: name.endsWith('.csv') ? 'text/csv' : 'application/json' })),
    ...handouts(game, save),
  };
}

/** @param {string} milliseconds */
function vibrate(milliseconds) {
  // Before the first tap, Chromium refuses with an error in the console.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(Number(milliseconds));
}

/** @param {Game} game @param {JobRunner} jobs @returns {Host} */
export function createHost(game, jobs) {
  const speaker = createSpeaker();
  return {
    ...storage(game),
    ...address(game),
    ...clock(),
    ...exchange(game),
    ...persistence(),
    ...namesFont(game),
    vibrate,
    canVibrate: () => String('vibrate' in navigator && matchMedia('(pointer: coarse)').matches),
    entropy: () => crypto.getRandomValues(new Uint32Array(4)).join(),
    today() {
      const now = new Date();
      return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
    },
    minuteOfDay() {
      const now = new Date();
      return String(now.getHours() * 60 + now.getMinutes());
    },
    playNote: (hertz, times) => speaker(Number(hertz), times.split(' ').map((milliseconds) => Number(milliseconds) / 1000)),
    startJob: (ticket, request) => jobs.start(Number(ticket), request),
    cancelJob: (ticket) => jobs.cancel(Number(ticket)),
    thinkAhead: (request) => jobs.thinkAhead(request),
  };
}
