// Takes the jobs module's bytes and answers when it is ready. Then answers each request with progress (a number)
// and the reply. A failure is answered with null.

/**
 * @typedef {object} JobExports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} malloc
 * @property {(pointer: number) => void} free
 * @property {(request: number, size: number) => number} job_run
 */

const PROGRESS_EVERY_MS = 80;

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {Promise<(request: string) => string>} */
async function load(bytes) {
  const clock = { started: 0, reported: 0 };
  const provided = {
    job_seconds: () => (performance.now() - clock.started) / 1000,
    /** @param {number} share */
    job_report(share) {
      const now = performance.now();
      if (now - clock.reported < PROGRESS_EVERY_MS) return;
      clock.reported = now;
      postMessage(share);
    },
  };
  // The C library's other imports only serve a crash or tell of memory growth.
  const imports = new Proxy(provided, { get: (known, name) => Reflect.get(known, name) ?? (() => 0) });
  const { instance } = await WebAssembly.instantiate(bytes, { env: imports, wasi_snapshot_preview1: imports });
  const jobs = /** @type {JobExports} */ (/** @type {unknown} */ (instance.exports));
  jobs._initialize();
  const heap = () => new Uint8Array(jobs.memory.buffer);
  return (request) => {
    clock.started = clock.reported = performance.now();
    const encoded = new TextEncoder().encode(request);
    const from = jobs.malloc(encoded.length);
    heap().set(encoded, from);
    const to = jobs.job_run(from, encoded.length);
    const reply = new TextDecoder().decode(heap().subarray(to, heap().indexOf(0, to)));
    [from, to].forEach((pointer) => jobs.free(pointer));
    return reply;
  };
}

onmessage = ({ data: bytes }) => {
  const loaded = load(bytes);
  loaded.then(() => postMessage('ready'), () => postMessage(null));
  onmessage = ({ data: request }) => loaded.then((run) => postMessage(run(request))).catch(() => postMessage(null));
};
