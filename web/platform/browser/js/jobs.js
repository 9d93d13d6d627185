// Runs each job in a Web Worker. Cancelling ends the worker, since a busy one can't read messages.

// A module with one function that uses a SIMD instruction (i8x16.splat).
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11]);

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  return response.blob();
}

export class JobRunner {
  #game;
  /** @type {Promise<{ script: string, wasm: ArrayBuffer }> | undefined} */
  #parts;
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
    const hired = this.#spare ?? this.#hire();
    this.#spare = undefined;
    this.#running.set(ticket, hired);
    const fail = () => {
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
    this.#parts ??= this.#fetchParts();
    try {
      const { script, wasm } = await this.#parts;
      const worker = new Worker(script);
      worker.postMessage(wasm);
      return worker;
    } catch (error) {
      this.#parts = undefined; // the network may be back next time
      throw error;
    }
  }

  // The script is kept in memory, so a page stays whole while the site is updated or out of reach.
  async #fetchParts() {
    const [script, wasm] = await Promise.all([ASSETS.worker, WebAssembly.validate(SIMD_PROBE) ? ASSETS.jobsSimd : ASSETS.jobsPlain].map(download));
    return { script: URL.createObjectURL(new Blob([script], { type: 'text/javascript' })), wasm: await wasm.arrayBuffer() };
  }
}
