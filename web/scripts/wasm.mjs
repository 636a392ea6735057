// Go's linker cuts a module's data into tens of thousands of segments, to leave out every short run of zeros. Their
// addresses hardly compress, and zeros do, so one segment with the zeros put back travels far lighter.

const headerSize = 8;
const dataSection = 11;
const opcodes = { constant: 0x41, end: 0x0b };

/** Reads a module from the front. Its numbers are LEB128, and none here is negative. */
class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  take(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  number() {
    const [byte] = this.take(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  expect(value) {
    if (this.number() !== value) throw new Error(`the engine's data has a new layout at byte ${this.at}`);
  }
}

/** The same bytes read as signed or unsigned. */
const encoded = (number) => (number < 64 ? [number] : [128 + (number % 128), ...encoded(number >> 7)]);

function joined(section) {
  const reader = new Reader(section);
  const segments = Array.from({ length: reader.number() }, () => {
    reader.expect(0); // copied into the one memory at the start
    reader.expect(opcodes.constant);
    const address = reader.number();
    reader.expect(opcodes.end);
    return { address, bytes: reader.take(reader.number()) };
  });
  const start = segments.reduce((least, { address }) => Math.min(least, address), Infinity);
  const end = segments.reduce((most, { address, bytes }) => Math.max(most, address + bytes.length), 0);
  const memory = Buffer.alloc(end - start);
  for (const { address, bytes } of segments) memory.set(bytes, address - start);
  const head = [1, 0, opcodes.constant, ...encoded(start), opcodes.end, ...encoded(memory.length)];
  return Buffer.concat([Buffer.from(head), memory]);
}

/** Returns a module with the same code and the same memory at its start, but with its data in one segment. */
export function joinData(module) {
  const reader = new Reader(module);
  const parts = [reader.take(headerSize)];
  while (reader.at < module.length) {
    const id = reader.number();
    const section = reader.take(reader.number());
    const body = id === dataSection ? joined(section) : section;
    parts.push(Buffer.from([id, ...encoded(body.length)]), body);
  }
  return Buffer.concat(parts);
}
