// The WebAssembly module: calls into it, calls out of it, and frames on demand.
import createModule from 'emscripten-glue';

/** @typedef {Record<string, (first: string, second: string) => string | Uint8Array | void>} Host */
/** @typedef {string | number | boolean} Value */

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class Game {
  #module;
  #page;
  #isBusy = false;
  #frameRequested = false;
  #owesFrame = false;
  #started = false;
  /** @type {number | undefined} */
  #hold;

  /** @param {GameModule} module */
  constructor(module) {
    this.#module = module;
    this.#page = module._page_create();
  }

  /**
   * @param {WebAssembly.Module} compiled
   * @param {HTMLCanvasElement} canvas
   * @param {Host} host filled in later, since its functions need the game
   */
  static async create(compiled, canvas, host) {
    const module = await new Promise((resolve, reject) => {
      createModule({
        canvas,
        locateFile: String,
        createContext: (/** @type {HTMLCanvasElement} */ target) => target.getContext('2d'), // for SDL's software renderer
        /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
        instantiateWasm: (imports, done) =>
          void WebAssembly.instantiate(compiled, imports).then(done, reject),
        ask: (/** @type {number[]} */ ...values) => game.#answer(host, values),
      }).then(resolve, reject);
    });
    /** @type {Game} */
    const game = new Game(module);
    return game;
  }

  /** @param {HTMLCanvasElement} canvas */
  set canvas(canvas) {
    this.#module.canvas = canvas;
  }

  /** @param {string} address */
  start(address) {
    this.call('start', address);
    this.#started = true;
  }

  /**
   * Calls page_NAME in bridge.cpp. A text becomes a pointer and a size.
   * @param {string} name
   * @param {Value[]} values
   */
  call(name, ...values) {
    /** @type {number[]} */
    const pointers = [];
    const numbers = values.flatMap((value) => {
      if (typeof value === 'number' || typeof value === 'boolean') return [Number(value)];
      const bytes = encoder.encode(value);
      pointers.push(this.#store(bytes));
      return [pointers[pointers.length - 1], bytes.length];
    });
    this.#isBusy = true;
    try {
      return this.#module[`_page_${name}`](this.#page, ...numbers);
    } finally {
      this.#isBusy = false;
      pointers.forEach((pointer) => this.#module._free(pointer));
    }
  }

  /**
   * Passes an event on, and draws at the next animation frame if it changed anything.
   * @param {string} name
   * @param {Value[]} values
   */
  tell(name, ...values) {
    // Updating the twins moves the focus, whose events must not enter the module while it runs.
    if (this.#isBusy) return void queueMicrotask(() => this.tell(name, ...values));
    const result = this.call(name, ...values);
    this.#requestFrame();
    return result;
  }

  /**
   * The same, but the twins are up to date on return, ready for the next key.
   * @param {string} name
   * @param {Value[]} values
   */
  tellNow(name, ...values) {
    const result = this.tell(name, ...values);
    if (!this.#isBusy) this.call('build');
    return result;
  }

  /** Puts off new frames until `release`, but no longer than this. @param {number} milliseconds */
  hold(milliseconds) {
    this.#hold ??= setTimeout(() => this.release(), milliseconds);
  }

  release() {
    clearTimeout(this.#hold);
    this.#hold = undefined;
    this.#requestFrame();
  }

  draw() {
    this.call('build');
    this.call('present');
    this.#owesFrame = false;
    this.#requestFrame();
  }

  #requestFrame() {
    if (!this.#started) return;
    // The module forgets a change once it has built the twins, which may be during a hold, with nothing painted.
    this.#owesFrame ||= Boolean(this.call('needs_frame'));
    if (!this.#owesFrame || this.#frameRequested || this.#hold) return;
    this.#frameRequested = true;
    requestAnimationFrame(() => {
      this.#frameRequested = false;
      this.draw();
    });
  }

  /** @param {Uint8Array} bytes */
  #store(bytes) {
    const pointer = this.#module._malloc(bytes.length + 1);
    this.#module.HEAPU8.set(bytes, pointer);
    return pointer;
  }

  /**
   * @param {Host} host
   * @param {number[]} values as ask_page passes them
   */
  #answer(host, [name, first, firstSize, second, secondSize, replySize]) {
    const heap = this.#module.HEAPU8;
    const text = (/** @type {number} */ from, /** @type {number} */ to) => decoder.decode(heap.subarray(from, to));
    const asked = host[text(name, heap.indexOf(0, name))];
    let reply;
    try {
      const answer = asked(text(first, first + firstSize), text(second, second + secondSize)) ?? '';
      reply = typeof answer === 'string' ? encoder.encode(answer) : answer;
    } catch (error) {
      // A browser that refuses something, such as storage, is an answer. Anything else is our fault.
      if (error instanceof TypeError) reportError(error);
      return 0;
    }
    const pointer = this.#store(reply);
    new DataView(this.#module.HEAPU8.buffer).setUint32(replySize, reply.length, true);
    return pointer;
  }
}
