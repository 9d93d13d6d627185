// What the page shows until the game runs, or instead of it.
import { prefersGerman } from './surface.js';

const WORDS = {
  en: {
    loading: 'Loading …',
    noWebAssembly: 'This game needs WebAssembly, which this browser lacks or has switched off. Please try a current browser.',
    missingFile: 'A file of the game could not be loaded. Check the connection and reload the page.',
    failed: 'The game could not start. Please reload the page, or try another browser.',
  },
  de: {
    loading: 'Wird geladen …',
    noWebAssembly: 'Dieses Spiel braucht WebAssembly. In diesem Browser fehlt es oder ist abgeschaltet. Bitte nimm einen aktuellen Browser.',
    missingFile: 'Eine Datei des Spiels ließ sich nicht laden. Prüf die Verbindung und lade die Seite neu.',
    failed: 'Das Spiel konnte nicht starten. Bitte lade die Seite neu oder nimm einen anderen Browser.',
  },
};

/** @returns {{ language?: string, theme?: string }} */
function savedSettings() {
  try {
    return JSON.parse(localStorage.getItem('tippstube.save') ?? '').settings ?? {};
  } catch {
    return {};
  }
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export class LoadingScreen {
  #words;

  constructor() {
    const query = new URLSearchParams(location.search);
    const settings = query.has('seed') || query.has('draws') ? {} : savedSettings();
    const wish = [query.get('lang'), settings.language].find((tag) => tag === 'de' || tag === 'en');
    const language = (wish ? wish === 'de' : prefersGerman()) ? 'de' : 'en';
    this.#words = WORDS[language];
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = settings.theme;
    byId('loading-text').textContent = this.#words.loading;
  }

  /** @param {'noWebAssembly' | 'missingFile' | 'failed'} cause @param {unknown} [error] */
  fail(cause, error = '') {
    for (const id of ['loading-progress', 'twins', 'status']) byId(id).remove();
    byId('loading-text').textContent = String(error);
    byId('loading').append(byId('alert'));
    byId('alert').textContent = this.#words[cause];
  }

  /** Reads the bytes itself, which works under any MIME type. @param {string} address @param {number} size */
  async download(address, size) {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
    const bytes = new Uint8Array(size);
    const reader = response.body.getReader();
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (received + part.value.length <= size) bytes.set(part.value, received);
      received += part.value.length;
      byId('loading-progress').setAttribute('value', String(received / size));
    }
    // Some hosts answer a missing file with a page of their own.
    if (received !== size) throw new Error(`${address}: ${received} / ${size} bytes`);
    return bytes;
  }

  finish() {
    byId('loading').remove();
  }
}
