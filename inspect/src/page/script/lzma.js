// Unpacks LZMA, which no browser does. It makes a page a third smaller than gzip would.
//
// `packed` in `recomp/src/commands/export.rs` is the other end: the stream has no header, and no
// context of its position.

/** How many of the byte before's bits choose a literal's model. */
const LITERAL_CONTEXT = 3;
/** The states below this follow a literal. */
const AFTER_MATCH = 7;
const STATES = 12;
/** From this slot on, only a distance's lowest four bits have a model. */
const FAR_SLOT = 14;

/** Each entry is the chance of a 0, in 2,048ths.
 * @type {(size: number) => Uint16Array} */
const evenOdds = (size) => new Uint16Array(size).fill(1024);

class RangeDecoder {
  #bytes;
  #next = 5;
  // Both are unsigned, but are kept as signed, which engines compute with faster.
  #range = -1;
  #code;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    this.#code = new DataView(bytes.buffer, bytes.byteOffset).getInt32(1);
  }

  #refill() {
    if (this.#range >>> 24) return;
    this.#range <<= 8;
    this.#code = (this.#code << 8) | this.#bytes[this.#next++];
  }

  /**
   * @param {Uint16Array} odds
   * @param {number} index
   */
  bit(odds, index) {
    this.#refill();
    const bound = Math.imul(this.#range >>> 11, odds[index]);
    if (this.#code >>> 0 < bound >>> 0) {
      this.#range = bound;
      odds[index] += (2048 - odds[index]) >> 5;
      return 0;
    }
    this.#range = (this.#range - bound) | 0;
    this.#code = (this.#code - bound) | 0;
    odds[index] -= odds[index] >> 5;
    return 1;
  }

  /** @param {number} count */
  plainBits(count) {
    let value = 0;
    while (count--) {
      this.#refill();
      this.#range >>>= 1;
      const bit = Number(this.#code >>> 0 >= this.#range);
      this.#code = (this.#code - bit * this.#range) | 0;
      value = (value << 1) | bit;
    }
    return value;
  }

  /**
   * A number whose bits, from the highest, each have the odds for those before.
   * @param {Uint16Array} odds
   * @param {number} root
   * @param {number} count
   */
  tree(odds, root, count) {
    let path = 1;
    while (path < 1 << count) path = (path << 1) | this.bit(odds, root + path);
    return path - (1 << count);
  }

  /**
   * The same, from the lowest bit.
   * @param {Uint16Array} odds
   * @param {number} root
   * @param {number} count
   */
  reversedTree(odds, root, count) {
    const bits = this.tree(odds, root, count);
    let value = 0;
    for (let index = 0; index < count; index++) value = (value << 1) | ((bits >> index) & 1);
    return value;
  }

  /**
   * A byte. For as long as its bits are those of `expected`, they have odds of their own.
   * @param {Uint16Array} odds
   * @param {number} root
   * @param {number} expected Negative if there is none.
   */
  literal(odds, root, expected) {
    let path = 1;
    for (let shift = 7, agrees = expected >= 0; shift >= 0; shift--) {
      const guess = (expected >> shift) & 1;
      const bit = this.bit(odds, root + (agrees ? (1 + guess) << 8 : 0) + path);
      agrees &&= bit === guess;
      path = (path << 1) | bit;
    }
    return path & 0xff;
  }

  /** @param {Uint16Array} odds Two choices, and then the trees of short, middling and long matches. */
  length(odds) {
    if (!this.bit(odds, 0)) return 2 + this.tree(odds, 2, 3);
    return this.bit(odds, 1) ? 18 + this.tree(odds, 18, 8) : 10 + this.tree(odds, 10, 3);
  }
}

/** @type {(packed: Uint8Array, size: number) => Uint8Array<ArrayBuffer>} */
export function unpackLzma(packed, size) {
  const [input, output] = [new RangeDecoder(packed), new Uint8Array(size)];
  const [isMatch, isRepeat, isOlder, isLong, isPastSecond, isPastThird] = Array(6).fill(STATES).map(evenOdds);
  const [lengths, repeatLengths, slots, near, lowest] = [274, 274, 4 << 6, 128, 16].map(evenOdds);
  const literals = evenOdds(0x300 << LITERAL_CONTEXT);

  /** @type {(length: number) => number} */
  function newDistance(length) {
    const slot = input.tree(slots, Math.min(length - 2, 3) << 6, 6);
    if (slot < 4) return slot;
    const count = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << count;
    if (slot < FAR_SLOT) return base + input.reversedTree(near, base - slot, count);
    return base + (input.plainBits(count - 4) << 4) + input.reversedTree(lowest, 0, 4);
  }

  /** The latest four, each less one. */
  const distances = new Int32Array(4);
  for (let at = 0, state = 0; at < size;) {
    const followsMatch = state >= AFTER_MATCH;
    if (!input.bit(isMatch, state)) {
      const root = 0x300 * (at && output[at - 1] >> (8 - LITERAL_CONTEXT));
      output[at] = input.literal(literals, root, followsMatch ? output[at - distances[0] - 1] : -1);
      [at, state] = [at + 1, state < 4 ? 0 : state - (state < 10 ? 3 : 6)];
      continue;
    }
    let length = 1;
    if (!input.bit(isRepeat, state)) {
      length = input.length(lengths);
      distances.copyWithin(1, 0)[0] = newDistance(length);
      state = followsMatch ? 10 : 7;
    } else {
      const age =
        input.bit(isOlder, state) && 1 + (input.bit(isPastSecond, state) && 1 + input.bit(isPastThird, state));
      const distance = distances[age];
      distances.copyWithin(1, 0, age)[0] = distance;
      if (age || input.bit(isLong, state)) length = input.length(repeatLengths);
      state = followsMatch ? 11 : length > 1 ? 8 : 9;
    }
    for (const end = at + length, back = distances[0] + 1; at < end; at++) output[at] = output[at - back];
  }
  return output;
}
