/** How well a product matches, the best first. Among those of one tier, what is in stock comes first. */
export const TIER = {
  wholeName: 0,
  name: 1,
  likeName: 2,
  label: 3,
  insideName: 4,
  description: 5,
  insideText: 6,
} as const;

/** A word of the shop's that would do for one of the shopper's. */
export interface WordAsk {
  word: string;
  /** From 0 to 1, which is the very word that was typed. */
  closeness: number;
  /** The best tier that it can reach. */
  tier: number;
  /** Whether to look in subtitles and descriptions too. */
  inProse: boolean;
}

export interface AllAsk {
  all: Ask[];
  /** How the words must stand in the product's subtitle or description. */
  written?: RegExp;
}

/** What a product must have. `undefined` stands for what none has, and the functions here leave it out. */
export type Ask = WordAsk | AllAsk | { any: Ask[] };

/** Looks for each word once, as the best that it was asked for. */
export function anyOf(asks: (Ask | undefined)[]): Ask | undefined {
  const words = new Map<string, WordAsk>();
  const others: Ask[] = [];
  for (const ask of asks.flatMap((each) => (each && 'any' in each ? each.any : (each ?? [])))) {
    if (!('word' in ask)) others.push(ask);
    else {
      const { closeness, tier, inProse } = words.get(ask.word) ?? ask;
      words.set(ask.word, {
        word: ask.word,
        closeness: Math.max(closeness, ask.closeness),
        tier: Math.min(tier, ask.tier),
        inProse: inProse || ask.inProse,
      });
    }
  }
  const any = [...words.values(), ...others];
  return any.length > 1 ? { any } : any[0];
}

export function allOf(asks: (Ask | undefined)[]): Ask | undefined {
  return asks.every((ask) => ask !== undefined) ? { all: asks } : undefined;
}

function withWords(ask: Ask, change: (word: WordAsk) => WordAsk): Ask {
  if ('any' in ask) return { any: ask.any.map((part) => withWords(part, change)) };
  return 'all' in ask ? { ...ask, all: ask.all.map((part) => withWords(part, change)) } : change(ask);
}

/** The same, as a less certain reading. */
export function weakened(ask: Ask | undefined, share: number, tier: number): Ask | undefined {
  return (
    ask &&
    withWords(ask, (word) => ({
      ...word,
      closeness: word.closeness * share,
      tier: Math.max(word.tier, tier),
    }))
  );
}

export function inNamesOnly(ask: Ask | undefined): Ask | undefined {
  return ask && withWords(ask, (word) => ({ ...word, inProse: false }));
}
