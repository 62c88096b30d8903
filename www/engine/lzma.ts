// Decodes the .lzma files that tools/pack writes. Browsers have no such decoder, and libraries weigh 9 KB or
// more. It follows the LZMA specification with lp = pb = 0, and trusts its input, which is our own.

const HEADER = 13;

/** For each of so many bits, the chance in 2048 that it is 0. It starts even, and adapts. */
const model = (bits: number) => new Uint16Array(bits).fill(1024);

const RANGE = 0;
const CODE = 1;

/** Reads the arithmetic code: each bit splits the range in two, and the code lies in one part. */
class RangeDecoder {
  // In fields, numbers of 32 bits would be boxed, which is half again as slow.
  private readonly registers = new Uint32Array(2) as Uint32Array & [number, number];
  private position = HEADER + 5;

  constructor(private readonly input: DataView) {
    this.registers.set([-1, input.getUint32(HEADER + 1)]);
  }

  bit(chances: Uint16Array, index: number): number {
    const { registers } = this;
    const chance = chances[index] as number;
    const bound = Math.imul(registers[RANGE] >>> 11, chance) >>> 0;
    let bit = 0;
    if (registers[CODE] < bound) {
      registers[RANGE] = bound;
      chances[index] = chance + ((2048 - chance) >> 5);
    } else {
      registers[RANGE] -= bound;
      registers[CODE] -= bound;
      chances[index] = chance - (chance >> 5);
      bit = 1;
    }
    if (registers[RANGE] >>> 24 === 0) this.refill();
    return bit;
  }

  /** A number from its highest bit down, each bit modelled on those before it. */
  tree(chances: Uint16Array, offset: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + this.bit(chances, offset + node);
    return node - (1 << bits);
  }

  /** The same, from the lowest bit up. */
  reversed(chances: Uint16Array, offset: number, bits: number): number {
    const read = this.tree(chances, offset, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value = 2 * value + ((read >> i) & 1);
    return value;
  }

  /** A number whose bits have even odds. */
  direct(bits: number): number {
    const { registers } = this;
    let value = 0;
    for (let i = 0; i < bits; i++) {
      registers[RANGE] >>>= 1;
      const bit = Number(registers[CODE] >= registers[RANGE]);
      registers[CODE] -= registers[RANGE] & -bit;
      value = 2 * value + bit;
      if (registers[RANGE] >>> 24 === 0) this.refill();
    }
    return value;
  }

  private refill(): void {
    this.registers[RANGE] <<= 8;
    this.registers[CODE] = (this.registers[CODE] << 8) | this.input.getUint8(this.position++);
  }
}

/** Just after a copy, the byte that would have continued it is a hint, until a bit differs. Otherwise it is -1. */
function readLiteral(decoder: RangeDecoder, chances: Uint16Array, offset: number, hint: number): number {
  let node = 1;
  let isHinted = hint >= 0;
  for (let shift = 7; shift >= 0; shift--) {
    const expected = (hint >> shift) & 1;
    const bit = decoder.bit(chances, offset + (isHinted ? 256 << expected : 0) + node);
    isHinted &&= bit === expected;
    node = 2 * node + bit;
  }
  return node - 256;
}

function readLength(decoder: RangeDecoder, chances: Uint16Array): number {
  if (!decoder.bit(chances, 0)) return 2 + decoder.tree(chances, 8, 3);
  if (!decoder.bit(chances, 1)) return 10 + decoder.tree(chances, 16, 3);
  return 18 + decoder.tree(chances, 24, 8);
}

/** A slot gives the magnitude and the two highest bits. The rest follow. */
function readDistance(decoder: RangeDecoder, chances: Uint16Array, length: number): number {
  const slot = decoder.tree(chances, 256 + 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return 1 + slot;
  const bits = (slot >> 1) - 1;
  const base = (2 + (slot & 1)) << bits;
  if (slot < 14) return 1 + base + decoder.reversed(chances, base, bits);
  return 1 + base + 16 * decoder.direct(bits - 4) + decoder.reversed(chances, 128, 4);
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const input = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const contextBits = input.getUint8(0);
  const output = new Uint8Array(input.getUint32(5, true));
  const decoder = new RangeDecoder(input);
  const [isCopy, isRepeat, isOlder, isLong, ages] = [model(12), model(12), model(12), model(12), model(24)];
  const [lengths, repeatLengths, distances] = [model(280), model(280), model(512)];
  const literals = model(768 << contextBits);
  // The last four distances, and a summary of the last few packets: below 7, the latest was a literal.
  const recent: [number, ...number[]] = [1, 1, 1, 1];
  let state = 0;

  for (let end = 0; end < output.length; ) {
    if (!decoder.bit(isCopy, state)) {
      const context = end === 0 ? 0 : (output[end - 1] as number) >> (8 - contextBits);
      const hint = state < 7 ? -1 : (output[end - recent[0]] as number);
      output[end++] = readLiteral(decoder, literals, 768 * context, hint);
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length = 1;
    if (!decoder.bit(isRepeat, state)) {
      length = readLength(decoder, lengths);
      promote(recent, 3, readDistance(decoder, distances, length));
      state = state < 7 ? 7 : 10;
    } else {
      let age = decoder.bit(isOlder, state);
      if (age && decoder.bit(ages, state)) age = 2 + decoder.bit(ages, 12 + state);
      promote(recent, age, recent[age] as number);
      if (age || decoder.bit(isLong, state)) length = readLength(decoder, repeatLengths);
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    }
    for (const stop = end + length; end < stop; end++) output[end] = output[end - recent[0]] as number;
  }
  return output;
}

/** Puts a distance first among the recent ones, and drops the one of this age. */
function promote(recent: number[], age: number, distance: number): void {
  for (let i = age; i > 0; i--) recent[i] = recent[i - 1] as number;
  recent[0] = distance;
}
