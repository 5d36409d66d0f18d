// The game's WebAssembly, and the one way to talk to it. `player/src/web/bridge.rs` is the other end.

/** Undoes Base64 and gzip.
 * @type {(packed: string) => Response} */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** The `zip` crate links wasm-bindgen, for random numbers that reading an archive never needs. */
const NEVER_CALLED = new Proxy(
  {},
  {
    get: (_, name) => () => {
      throw new Error(`${String(name)} is not on this page`);
    },
  },
);
const BINDGEN = { __wbindgen_placeholder__: NEVER_CALLED, __wbindgen_externref_xform__: NEVER_CALLED };

/** After a panic it tells `onPanic` why, and refuses every request.
 * @type {(packed: string, onPanic: (why: string) => void) => Promise<Ask>} */
export async function startEngine(packed, onPanic) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** @type {(start: number, length: number) => Uint8Array<ArrayBuffer>} */
  const view = (start, length) => new Uint8Array(wasm.memory.buffer, start >>> 0, length);
  /** @type {{value: never, error?: string, bytes: Uint8Array<ArrayBuffer>}} */
  let reply;
  let panic = "";
  const page = {
    milliseconds: () => performance.now(),
    /** @type {(json: number, jsonLength: number, bytes: number, length: number) => void} */
    answer(json, jsonLength, bytes, length) {
      reply = { ...JSON.parse(decoder.decode(view(json, jsonLength))), bytes: view(bytes, length).slice() };
    },
    /** @type {(text: number, length: number) => void} */
    panicked(text, length) {
      panic = decoder.decode(view(text, length));
    },
  };
  const { instance } = await WebAssembly.instantiate(await unpack(packed).arrayBuffer(), { page, ...BINDGEN });
  const wasm = /** @type {Exports} */ (instance.exports);
  wasm.main(0, 0);
  return (name, fields, bytes = new Uint8Array()) => {
    if (panic) throw new Error(panic);
    const request = name.split(".").reduceRight((inner, key) => ({ [key]: inner }), /** @type {object} */ (fields));
    const json = encoder.encode(JSON.stringify(request));
    try {
      const inbox = view(wasm.ferric64_inbox(json.length + bytes.length), json.length + bytes.length);
      inbox.set(json);
      inbox.set(bytes, json.length);
      wasm.ferric64_ask(json.length);
    } catch (trap) {
      panic ||= String(trap);
      onPanic(panic);
      throw new Error(panic, { cause: trap });
    }
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply;
  };
}
