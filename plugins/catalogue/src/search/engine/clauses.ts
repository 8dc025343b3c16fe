/** How well a product matches, the best first. Among those of one tier, what is in stock comes first. */
export const TIER = {
  sku: -1,
  wholeName: 0,
  name: 1,
  likeName: 2,
  label: 3,
  insideName: 4,
  description: 5,
  insideText: 6,
} as const;

/** A word of the shop's that would do for one of the shopper's. */
export interface WordClause {
  word: string;
  /** From 0 to 1, which is the very word that was typed. */
  closeness: number;
  /** The best tier that it can reach. */
  tier: number;
  /** Whether to look in subtitles and descriptions too. */
  inProse: boolean;
}

export interface AllClause {
  all: Clause[];
  /** How the words must stand in the product's subtitle or description. */
  written?: RegExp;
}

/** What a product must have. `undefined` stands for what none has, and the functions here leave it out. */
export type Clause = WordClause | AllClause | { any: Clause[] };

/** Looks for each word once, as the best that it was asked for. */
export function anyOf(clauses: (Clause | undefined)[]): Clause | undefined {
  const words = new Map<string, WordClause>();
  const others: Clause[] = [];
  for (const clause of clauses.flatMap((each) => (each && 'any' in each ? each.any : (each ?? [])))) {
    if (!('word' in clause)) others.push(clause);
    else {
      const { closeness, tier, inProse } = words.get(clause.word) ?? clause;
      words.set(clause.word, {
        word: clause.word,
        closeness: Math.max(closeness, clause.closeness),
        tier: Math.min(tier, clause.tier),
        inProse: inProse || clause.inProse,
      });
    }
  }
  const any = [...words.values(), ...others];
  return any.length > 1 ? { any } : any[0];
}

export function allOf(clauses: (Clause | undefined)[]): Clause | undefined {
  return clauses.every((clause) => clause !== undefined) ? { all: clauses } : undefined;
}

function withWords(clause: Clause, change: (word: WordClause) => WordClause): Clause {
  if ('any' in clause) return { any: clause.any.map((part) => withWords(part, change)) };
  return 'all' in clause
    ? { ...clause, all: clause.all.map((part) => withWords(part, change)) }
    : change(clause);
}

/** The same, as a less certain reading. */
export function weakened(clause: Clause | undefined, share: number, tier: number): Clause | undefined {
  return (
    clause &&
    withWords(clause, (word) => ({
      ...word,
      closeness: word.closeness * share,
      tier: Math.max(word.tier, tier),
    }))
  );
}

export function inNamesOnly(clause: Clause | undefined): Clause | undefined {
  return clause && withWords(clause, (word) => ({ ...word, inProse: false }));
}
