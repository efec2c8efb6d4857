// Reads the long position links that release 0.1.0 packed with a context-mixing arithmetic coder. Nothing writes them
// now. Players' links depend on every number here, so change none.

/** How many of the latest bytes each predictor looks at. */
const ORDERS = [0, 1, 2, 3, 4, 6, 9, 14, 24];
const SLOT_BITS = 22;
/** A chance of a 1 is a number of 4,096ths, and its logit one of 256ths. */
const CERTAIN = 4096;
const MOST_LOGIT = 2047;
const SETTLED_AFTER = 30;

const LOGISTIC = [
  1, 2, 3, 6, 10, 16, 27, 45, 73, 120, 194, 310, 488, 747, 1101, 1546, 2047, 2549, 2994, 3348, 3607, 3785, 3901, 3975,
  4022, 4050, 4068, 4079, 4085, 4089, 4092, 4093, 4094, 4094,
];

function chanceOf(logit: number): number {
  const shifted = Math.max(-MOST_LOGIT, Math.min(MOST_LOGIT, logit)) + 2048;
  const [step, part] = [shifted >> 7, shifted & 127];
  return ((LOGISTIC[step] as number) * (128 - part) + (LOGISTIC[step + 1] as number) * part + 64) >> 7;
}

const LOGITS = new Int16Array(CERTAIN).fill(MOST_LOGIT);
for (let logit = MOST_LOGIT; logit >= -MOST_LOGIT; logit--)
  LOGITS.fill(logit, chanceOf(logit - 1) + 1, chanceOf(logit) + 1);
LOGITS.fill(-MOST_LOGIT, 0, 2);

/** Guesses each bit of a text from the bytes before it, and learns from the truth. */
class Predictor {
  /** For each context, in 65,536ths above an even chance, and how often it has come up. */
  private readonly leanings = new Int16Array(1 << SLOT_BITS);
  private readonly counts = new Uint8Array(1 << SLOT_BITS);
  /** How far to trust a predictor, by its order and by how much it has seen. */
  private readonly weights = new Int32Array(ORDERS.length * 4 * (ORDERS.length + 1)).fill(20_000);
  private readonly hashes = new Int32Array(ORDERS.length);
  private readonly slots = new Int32Array(ORDERS.length);
  private readonly places = new Int32Array(ORDERS.length);
  private readonly logits = new Int32Array(ORDERS.length);
  private chance = 0;

  startByte(text: Uint8Array, at: number): void {
    let [hash, read] = [0, 0];
    for (const [index, order] of ORDERS.entries()) {
      while (read < order) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + (text[at - ++read] ?? 0) + 1;
      this.hashes[index] = Math.imul(hash + index, 0x9e3779b1);
    }
  }

  /** `partial` is the byte's bits so far, after a leading 1. */
  guess(partial: number): number {
    const { hashes, slots, places, logits, counts, leanings, weights } = this;
    let [sum, known] = [0, 0];
    for (let index = 0; index < ORDERS.length; index++) {
      const slot =
        Math.imul((hashes[index] as number) ^ Math.imul(partial, 0x632be5ab), 0x85ebca6b) >>> (32 - SLOT_BITS);
      slots[index] = slot;
      if (counts[slot]) known++;
    }
    for (let index = 0; index < ORDERS.length; index++) {
      const slot = slots[index] as number;
      const count = counts[slot] as number;
      const logit = count ? (LOGITS[((leanings[slot] as number) + 32_768) >> 4] as number) : 0;
      const place = (known * ORDERS.length + index) * 4 + (count > 8 ? 3 : count > 2 ? 2 : count >> 1);
      [logits[index], places[index]] = [logit, place];
      sum += logit * (weights[place] as number);
    }
    this.chance = chanceOf(Math.floor(sum / 65_536));
    return this.chance;
  }

  learn(bit: number): void {
    const { slots, places, logits, counts, leanings, weights } = this;
    const error = bit * CERTAIN - this.chance;
    for (let index = 0; index < ORDERS.length; index++) {
      const [slot, place] = [slots[index] as number, places[index] as number];
      const [leaning, count] = [leanings[slot] as number, counts[slot] as number];
      weights[place] = (weights[place] as number) + (((logits[index] as number) * error + 1024) >> 11);
      leanings[slot] = leaning + Math.trunc((((bit ? 32_767 : -32_768) - leaning) * 2) / (2 * count + 3));
      counts[slot] = Math.min(SETTLED_AFTER, count + 1);
    }
  }
}

/** Decoding takes time in step with the text's length, and no longer text was ever squeezed. */
const MOST_BYTES = 120_000;

/** After the byte that marks the coder come three of length, and then a code that narrows a 32-bit range bit by bit. */
export function unsqueeze(packed: Uint8Array): Uint8Array {
  let read = 1;
  const shifted = (value: number): number => ((value << 8) | (packed[read++] ?? 0)) >>> 0;
  const length = shifted(shifted(shifted(0)));
  if (length > MOST_BYTES) throw new Error('The stated length is past the limit.');
  const text = new Uint8Array(length);
  const predictor = new Predictor();
  let [low, high, code] = [0, 0xffffffff, shifted(shifted(shifted(shifted(0))))];
  for (let at = 0; at < length; at++) {
    predictor.startByte(text, at);
    let partial = 1;
    while (partial < 256) {
      const middle = low + Math.floor(((high - low) * predictor.guess(partial)) / CERTAIN);
      const bit = Number(code <= middle);
      if (bit) high = middle;
      else low = middle + 1;
      predictor.learn(bit);
      partial = 2 * partial + bit;
      while (low >>> 24 === high >>> 24)
        [low, high, code] = [(low << 8) >>> 0, ((high << 8) | 255) >>> 0, shifted(code)];
    }
    text[at] = partial & 255;
  }
  return text;
}
