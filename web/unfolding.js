// Reverses fold in internal/dev/site/wasm_folding.go, which explains it. Only a tightly packed site has this script.

/**
 * The game from its tight packing, a slice at a time, so that the page is never busy for long.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} packed
 * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
 */
function unpackTight(packed) {
  const chunks = unfolded(new xzDecompress.XzReadableStream(packed).getReader());
  let restAt = 0;
  return new ReadableStream({
    async pull(stream) {
      if (performance.now() > restAt) {
        await nextTask();
        restAt = performance.now() + 8;
      }
      const chunk = await chunks.next();
      if (chunk.done) stream.close();
      else stream.enqueue(chunk.value);
    },
  });
}

/** @returns {Promise<unknown>} kept through a message, since a hidden tab's timers are slow */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * @param {ReadableStreamDefaultReader<Uint8Array>} reader
 * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>, void>} the module, never beyond its last whole function
 */
async function* unfolded(reader) {
  const headerSize = 12;
  let bytes = new Uint8Array(0);
  let filled = 0;
  const readMore = async () => {
    const { value } = await reader.read();
    if (!value) return false;
    if (filled + value.length > bytes.length) bytes = enlarged(bytes, filled + value.length);
    bytes.set(value, filled);
    filled += value.length;
    return true;
  };
  while (filled < headerSize) if (!(await readMore())) throw new Error("the game is cut short");
  const [size, start, end] = [0, 4, 8].map((at) => headerSize + new DataView(bytes.buffer).getUint32(at, true));
  bytes = enlarged(bytes, size);
  const code = new Unfolder(bytes, start);
  let given = headerSize;
  do {
    code.unfoldUpTo(Math.min(filled, end));
    const ready = code.at < end ? Math.min(filled, code.at) : filled;
    if (ready > given) yield bytes.slice(given, (given = ready));
  } while (await readMore());
  if (given !== size) throw new Error("the game is cut short");
}

/**
 * @param {Uint8Array} bytes
 * @param {number} size
 */
function enlarged(bytes, size) {
  const larger = new Uint8Array(size);
  larger.set(bytes);
  return larger;
}

/** Restores the functions' bodies in place. */
class Unfolder {
  /** Go's address for the next function. */
  address = 0x1000 << 16;

  /**
   * @param {Uint8Array} bytes
   * @param {number} at the start of the first body
   */
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
  }

  /** @param {number} limit only the functions that end by here are restored */
  unfoldUpTo(limit) {
    while (this.at < limit) {
      const start = this.at;
      const end = this.number() + this.at;
      if (end > limit) {
        this.at = start;
        return;
      }
      this.unfoldBody(end);
      this.address = (this.address + 0x10000) & 0xfffffff;
    }
  }

  /** @param {number} end */
  unfoldBody(end) {
    const { bytes } = this;
    let [depth, floor, place] = [0, 0, 0];
    /** @type {number[]} */
    let counters = [];
    for (let numbers = 2 * this.number(); numbers > 0 && this.at < end; numbers--) this.skip();
    while (this.at < end) {
      const op = bytes[this.at++];
      const from = this.at;
      if ((op >= 0x20 && op <= 0x24) || op === 0x10 || op === 0x3f || op === 0x40 || op === 0xfc) {
        this.skip(); // a variable, a call, the memory or a longer opcode
      } else if ((op >= 0x28 && op <= 0x3e) || op === 0x11) {
        this.skip(); // a load, a store or an indirect call
        this.skip();
      } else if (op === 0x41) {
        this.skip(); // i32.const, which is a jump's target if local 0 is set to it
        if (bytes[this.at] === 0x21 && bytes[this.at + 1] === 0) this.flip(from, counters.at(place) ?? 0);
      } else if (op === 0x42) {
        this.skip(); // i64.const
        if (this.at - from === 5) this.flip(from, this.address + (counters.at(place) ?? 0));
      } else if (op >= 0x02 && op <= 0x04) {
        this.skip(); // block, loop or if
        depth++;
      } else if (op === 0x0b) {
        if (--depth < floor) [floor, place] = [depth, place + 1];
      } else if (op === 0x0c || op === 0x0d) {
        this.skip(); // br or br_if
        this.flip(from, depth);
      } else if (op === 0x0e) {
        [counters, place, floor] = [this.unfoldTable(end), 0, depth];
      } else if (op === 0x43 || op === 0x44) {
        this.at += op === 0x43 ? 4 : 8; // f32.const or f64.const
      }
    }
  }

  /**
   * @param {number} end of the function
   * @returns {number[]} the lowest counter that leads to each place
   */
  unfoldTable(end) {
    const counters = [];
    for (let counter = 0, place = 0, last = this.number(); counter <= last && this.at < end; counter++) {
      const from = this.at;
      this.skip();
      place = this.flip(from, place);
      if (place === counters.length) counters.push(counter);
    }
    return counters;
  }

  skip() {
    while (this.bytes[this.at++] >= 0x80);
  }

  number() {
    const from = this.at;
    this.skip();
    return this.valueFrom(from);
  }

  /**
   * @param {number} from the start of the number that was last skipped
   * @returns {number} its low 28 bits
   */
  valueFrom(from) {
    let value = 0;
    for (let i = Math.min(this.at, from + 4) - 1; i >= from; i--) value = (value << 7) | (this.bytes[i] & 0x7f);
    return value;
  }

  /**
   * @param {number} from the start of the number that was last skipped
   * @param {number} expected
   * @returns {number} the number as it was before it was folded
   */
  flip(from, expected) {
    const end = Math.min(this.at, from + 4);
    for (let i = from, value = expected - this.valueFrom(from); i < end; i++, value >>= 7) {
      this.bytes[i] = (this.bytes[i] & 0x80) | (value & 0x7f);
    }
    return this.valueFrom(from);
  }
}
