// The engine, which is the same Rust code as in the terminal. No rule of the game is in JavaScript.

/**
 * The element with this id, which the page must have.
 * @param {string} id
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Decodes and decompresses the data in a script element.
 * @param {string} id
 */
async function unpack(id) {
  const bytes = Uint8Array.from(atob(element(id).textContent ?? ""), (ch) => ch.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Starts the module, and returns a function that sends it a command. That function returns a frame,
 * or null if nothing has changed.
 * @returns {Promise<(command: Command) => Frame | null>}
 */
async function loadEngine() {
  const { instance } = await WebAssembly.instantiate(await unpack("packed-engine"));
  const engine =
    /** @type {{memory: WebAssembly.Memory, buffer(length: number): number, load(): number,
     *   answer(): number}} */ (/** @type {unknown} */ (instance.exports));
  /** @param {number} length */
  const buffer = (length) => {
    // This call may grow the memory, so it must come before the memory is looked at.
    const address = engine.buffer(length);
    return new Uint8Array(engine.memory.buffer, address, length);
  };
  const levels = await unpack("packed-levels");
  buffer(levels.length).set(levels);
  if (!engine.load()) throw new Error("the levels are damaged");

  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  return (command) => {
    const message = encoder.encode(JSON.stringify({ now: Math.round(performance.now()), command }));
    buffer(message.length).set(message);
    return JSON.parse(decoder.decode(buffer(engine.answer())));
  };
}
