const BITS = 2048;

function bitAt(text: string, at: number): number {
  const triple = (text.charCodeAt(at - 2) * 31 + text.charCodeAt(at - 1)) * 131 + text.charCodeAt(at);
  return (Math.imul(triple, 0x9e3779b1) >>> 16) % BITS;
}

/** A text to look inside. It notes which runs of three letters it has, so most searches need not read it. */
export interface Haystack {
  text: string;
  triples: Uint8Array;
}

export function evenCase(text: string): string {
  return text.normalize().toLowerCase();
}

export function haystackOf(texts: string[]): Haystack {
  const text = evenCase(texts.join('\n'));
  const triples = new Uint8Array(BITS / 8);
  for (let at = 2; at < text.length; at++) {
    const bit = bitAt(text, at);
    triples[bit >> 3] = (triples[bit >> 3] ?? 0) | (1 << (bit & 7));
  }
  return { text, triples };
}

/** Gives the function that says where in a haystack these letters first stand, or -1. */
export function seeker(needle: string): (haystack: Haystack) => number {
  const bits = Array.from({ length: needle.length - 2 }, (_, at) => bitAt(needle, at + 2));
  return ({ text, triples }) => {
    for (const bit of bits) if (((triples[bit >> 3] ?? 0) & (1 << (bit & 7))) === 0) return -1;
    return text.indexOf(needle);
  };
}
