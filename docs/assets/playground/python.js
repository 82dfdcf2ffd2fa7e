// Runs code in a worker that is used once. So no run can leave anything behind for the next, and
// Stop is only an early end. The first worker starts Python; the others copy its memory.

/**
 * @typedef {Record<string, string>} Message  a label's `key`, and values for its placeholders
 * @typedef {Record<string, string>} Files  the address of each downloaded file, by role
 * @typedef {{files: Files, code: string, exercise: string}} Job
 * @typedef {{snapshot?: Blob, started?: true, output?: string, cut?: true, done?: Message[]}} News
 * @typedef {object} Listener
 * @property {(fraction: number) => void} loading
 * @property {(news: News) => void} hear
 */

const FOLDER = new URL("../python/", import.meta.url);

/** @type {Files | undefined} */
let files;

/**
 * Run code, or judge it as the answer to an exercise. Resolve to what the reader should be told.
 * @param {string} code
 * @param {string} exercise
 * @param {AbortSignal} stop
 * @param {Listener} listener
 * @returns {Promise<Message[]>}
 */
export async function run(code, exercise, stop, listener) {
  try {
    files ??= await download(stop, listener.loading);
    return await work({ files, code, exercise }, stop, listener);
  } catch {
    if (stop.aborted) return [{ key: "stopped" }];
    // What did arrive may be damaged, so the next attempt fetches it all again.
    for (const address of Object.values(files ?? {})) URL.revokeObjectURL(address);
    files = undefined;
    return [{ key: "not_loaded" }];
  }
}

/**
 * Fetch the runtime here, since Pyodide shows no progress and hangs on a lost or damaged file.
 * @param {AbortSignal} stop
 * @param {Listener["loading"]} loading
 * @returns {Promise<Files>}
 */
async function download(stop, loading) {
  /** @param {string} name */
  const get = async (name) => {
    const response = await fetch(new URL(name, FOLDER), { signal: stop, cache: "no-cache" });
    if (!response.ok) throw new Error(`${response.status} for ${name}`);
    return response;
  };
  loading(0);
  /** @type {{role: string, name: string, size: number}[]} */
  const list = await (await get("files.json")).json();
  const total = list.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const downloads = list.map(async ({ role, name }) => {
    const counter = new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        loading(received / total);
        next.enqueue(chunk);
      },
    });
    const body = await new Response((await get(name)).body?.pipeThrough(counter)).blob();
    if (role === "wasm") await WebAssembly.compile(await body.arrayBuffer()); // throws if damaged
    // Browsers insist on these two types, and not every host knows .wasm and .mjs.
    const type = role === "wasm" ? "application/wasm" : "text/javascript";
    return [role, URL.createObjectURL(new Blob([body], { type }))];
  });
  return Object.fromEntries(await Promise.all(downloads));
}

/**
 * @param {Job} job
 * @param {AbortSignal} stop
 * @param {Listener} listener
 * @returns {Promise<Message[]>}
 */
function work(job, stop, listener) {
  stop.throwIfAborted();
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    stop.addEventListener("abort", reject);
    worker.onerror = reject;
    worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      if (data.snapshot) job.files.snapshot = URL.createObjectURL(data.snapshot);
      else if (data.done?.[0]?.key === "not_loaded") reject();
      else if (data.done) resolve(data.done);
      else listener.hear(data);
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
