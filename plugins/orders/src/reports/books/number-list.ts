type Numbers = Int32Array | Float64Array;

/** A growing list outside the heap, where Node would keep twice its size in reserve. */
export class NumberList {
  private values: Numbers;
  length = 0;

  constructor(private readonly Kind: new (length: number) => Numbers = Int32Array) {
    this.values = new Kind(0);
  }

  get(at: number): number {
    return this.values[at] ?? 0;
  }

  /** `at` may be one past the end. */
  set(at: number, value: number): void {
    if (at === this.values.length) {
      const longer = new this.Kind(at + 16 + (at >> 2));
      longer.set(this.values);
      this.values = longer;
    }
    this.values[at] = value;
    this.length = Math.max(this.length, at + 1);
  }
}

export type Columns<Name extends string> = Record<Name, NumberList>;

export function setRow<Name extends string>(
  columns: Columns<NoInfer<Name>>,
  at: number,
  row: Record<Name, number>,
): void {
  for (const name in row) columns[name].set(at, row[name]);
}
