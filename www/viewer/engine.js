// Starts the WebAssembly, which the build puts inside the script.

import moduleAddress from "../../pkg/engine.wasm.gz?inline";
import init from "../../pkg/escape_bfs_internal.js";

/**
 * Decoded here and not fetched, so that a Content-Security-Policy need allow no connection.
 * @param {string} address a `data:` address in base64
 */
function bytesOf(address) {
  const text = atob(address.slice(address.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes;
}

/** @returns {Promise<"off" | "old" | "policy" | null>} what keeps the engine from running, if anything does */
export async function startEngine() {
  if (typeof WebAssembly === "undefined") {
    return "off";
  }
  let bytes = new ArrayBuffer(0);
  try {
    const unzipped = new Response(bytesOf(moduleAddress)).body?.pipeThrough(new DecompressionStream("gzip"));
    bytes = await new Response(unzipped).arrayBuffer();
    await init({ module_or_path: bytes });
    return null;
  } catch {
    // A policy forbids compiling a module, but not checking it.
    return WebAssembly.validate(bytes) ? "policy" : "old";
  }
}
