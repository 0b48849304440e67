// The site's way to the engine, in place of tools/page/engine/transport.js: WebAssembly in workers.
// Each request in hand has a worker to itself, so a long search holds nothing else up.

const MOST_IDLE = 2;
// A request that is called off may finish within so many milliseconds, and so save its worker.
const GRACE = 100;
const NO_ENGINE = { error: { message: "the engine could not be loaded; go online and reload" } };

/** @type {Worker[]} */
const idle = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

// Not as a stream, which would need the host to know the file's media type.
function compiled() {
  compiling ??= fetch(new URL("engine.wasm", import.meta.url))
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
  compiling.catch(() => (compiling = undefined));
  return compiling;
}

/**
 * @param {WebAssembly.Module} code
 * @param {string} json
 * @param {AbortSignal} [signal]
 */
function runInWorker(code, json, signal) {
  const worker =
    idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    let deadline = 0;
    const callOff = () => (deadline = setTimeout(finish, GRACE, { reply: {}, spent: true }));
    const finish = (/** @type {{reply: object, spent: boolean}} */ { reply, spent }) => {
      clearTimeout(deadline);
      signal?.removeEventListener("abort", callOff);
      worker.onmessage = worker.onerror = null;
      if (spent || idle.length >= MOST_IDLE) worker.terminate();
      else idle.push(worker);
      resolve(reply);
    };
    signal?.addEventListener("abort", callOff);
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = () => finish({ reply: NO_ENGINE, spent: true });
    worker.postMessage({ code, json });
  });
}

/**
 * @param {string} operation
 * @param {object} [fields]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function send(operation, fields, signal) {
  try {
    if (operation === "examples") return await (await fetch("examples.json")).json();
    const code = await compiled();
    signal?.throwIfAborted();
    return await runInWorker(code, JSON.stringify({ do: operation, ...fields }), signal);
  } catch {
    return NO_ENGINE;
  }
}

// Browsers allow this only over HTTPS or on localhost. Elsewhere the site works, but only online.
navigator.serviceWorker?.register("offline.js").catch(() => {});
