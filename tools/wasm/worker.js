// A worker that answers one request at a time with the engine's WebAssembly, so that the page stays
// alive and can stop it. With each reply it says whether it is spent, and should be ended.

import createEngine from "./engine.js";

const MOST_BYTES_KEPT = 64 << 20; // the engine's memory grows, and only the worker's end frees it

/** @type {Awaited<ReturnType<typeof createEngine>> | undefined} */
let started;

/** @param {WebAssembly.Module} code */
function start(code) {
  return createEngine({
    instantiateWasm(imports, ready) {
      const instance = new WebAssembly.Instance(code, imports);
      ready(instance);
      return instance.exports;
    },
  });
}

onmessage = async ({ data: { code, json } }) => {
  try {
    const engine = (started ??= await start(code));
    const [handle, text] = [engine._pzlsat_new(), engine.allocateUTF8(json)];
    if (!handle || !text) throw new RangeError("out of memory");
    const reply = JSON.parse(engine.UTF8ToString(engine._pzlsat_request(handle, text)));
    engine._free(text);
    engine._pzlsat_free(handle);
    postMessage({ reply, spent: engine.HEAPU8.length > MOST_BYTES_KEPT });
  } catch {
    // The browser's own stack or memory gave out, or a library found no memory and aborted.
    const message = "the engine stopped without an answer, perhaps for lack of memory";
    postMessage({ reply: { error: { message } }, spent: true });
  }
};
