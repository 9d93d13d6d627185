// Runs each job in a Web Worker. Cancelling ends the worker, since a busy one can't read messages.
import { download } from './download.js';

// A module with one function that uses a SIMD instruction (i8x16.splat).
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11]);

/** Resolves once the worker can take a request. @param {string} script @param {Uint8Array} wasm @returns {Promise<Worker>} */
function startWorker(script, wasm) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(script);
    const fail = () => {
      worker.terminate();
      reject(new Error('The worker did not start.'));
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }) => (data === null ? fail() : resolve(worker));
    worker.postMessage(wasm);
  });
}

export class JobRunner {
  #game;
  #script = URL.createObjectURL(new Blob([ASSETS.workerSource], { type: 'text/javascript' }));
  /** Kept in memory, so a page stays whole while the site is updated or out of reach. @type {Promise<Uint8Array> | undefined} */
  #wasm;
  /** @type {Promise<Worker> | undefined} */
  #spare;
  /** @type {Map<number, Promise<Worker>>} */
  #running = new Map();

  /** @param {import('./game.js').Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Gets a worker ready, so that the first hint doesn't wait for a download. */
  warmUp() {
    if (this.#spare) return;
    const spare = (this.#spare = this.#hire());
    spare.catch(() => {
      if (this.#spare === spare) this.#spare = undefined;
    });
  }

  /** @param {number} ticket @param {string} request */
  start(ticket, request) {
    // A spare that is still on its way may fail for a reason that has since passed.
    const hired = this.#spare?.catch(() => this.#hire()) ?? this.#hire();
    this.#spare = undefined;
    this.#running.set(ticket, hired);
    const fail = () => {
      if (!this.#running.has(ticket)) return;
      this.cancel(ticket);
      this.#game.tellNow('job_failed', ticket);
    };
    hired.then((worker) => {
      worker.onerror = fail;
      worker.onmessage = ({ data }) => {
        if (typeof data === 'number') return this.#game.tell('job_progress', ticket, data);
        if (data === null) return fail();
        if (this.#spare) worker.terminate();
        else if (this.#running.has(ticket)) this.#spare = hired;
        this.#running.delete(ticket);
        this.#game.tellNow('job_reply', ticket, data);
      };
      worker.postMessage(request);
    }, fail);
  }

  /** @param {number} ticket */
  cancel(ticket) {
    this.#running.get(ticket)?.then((worker) => worker.terminate(), () => {});
    this.#running.delete(ticket);
  }

  async #hire() {
    const wasm = (this.#wasm ??= download(WebAssembly.validate(SIMD_PROBE) ? ASSETS.jobsSimd : ASSETS.jobsPlain));
    try {
      return await startWorker(this.#script, await wasm);
    } catch (error) {
      if (this.#wasm === wasm) this.#wasm = undefined; // the network may be back next time
      throw error;
    }
  }
}
