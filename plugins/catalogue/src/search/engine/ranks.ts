/** How well a product matches. `points` says how near the words are to those typed, and `score` is MiniSearch's. */
export interface Rank {
  tier: number;
  points: number;
  score: number;
}

const NONE = new Int32Array(0);

/** The best rank of each of some products, which are known by their places in the index. A Map is five times slower. */
export class Ranks {
  readonly places: number[] = [];
  private readonly ranks: Rank[] = [];
  /** Where each place stands in the two lists. It is trusted only if `places` agrees, so it never needs clearing. */
  private rows: Int32Array = NONE;

  constructor(private readonly borrowRows: () => Int32Array) {}

  get size(): number {
    return this.places.length;
  }

  get(place: number): Rank | undefined {
    const row = place < this.rows.length ? (this.rows[place] ?? 0) : 0;
    return row < this.places.length && this.places[row] === place ? this.ranks[row] : undefined;
  }

  keepBetter(place: number, rank: Rank): void {
    if (this.rows === NONE) this.rows = this.borrowRows();
    const known = this.get(place);
    if (!known) {
      this.rows[place] = this.places.push(place) - 1;
      this.ranks.push(rank);
    } else if ((known.tier - rank.tier || rank.points - known.points || rank.score - known.score) > 0) {
      this.ranks[this.rows[place] ?? 0] = rank;
    }
  }

  forEach(visit: (rank: Rank, place: number) => void): void {
    this.ranks.forEach((rank, row) => visit(rank, this.places[row] ?? 0));
  }
}

/** Lends out the working memory of one search. What it gave for the search before is then no longer valid. */
export class Workspace {
  private spare: Int32Array[] = [];
  private lent = 0;
  private capacity = 0;

  begin(places: number): void {
    if (places > this.capacity) [this.spare, this.capacity] = [[], places * 2];
    // An unusual search may have needed many.
    this.spare.splice(32);
    this.lent = 0;
  }

  newRanks(): Ranks {
    return new Ranks(() => (this.spare[this.lent++] ??= new Int32Array(this.capacity)));
  }
}

/** A product is as good a match as its weakest word. */
export function combineRanks(first: Rank | undefined, next: Rank, share: number): Rank {
  if (!first) return share === 1 ? next : { tier: next.tier, points: next.points * share, score: next.score };
  return {
    tier: Math.max(first.tier, next.tier),
    points: first.points + next.points * share,
    score: first.score + next.score,
  };
}
