import { amountIn, preparationOf, totalOf, type SoldPacks, type ToPrepare } from '../orders/preparation';

export interface PlannedPacks extends SoldPacks {
  /** How many of them are made already. */
  inStock: number;
}

export interface ToMake extends ToPrepare {
  inStock: string;
  toMake: string;
  kilosToMake: number;
}

/** What is ordered of each product, how much of that is in stock, and the rest. */
export function kitchenPlanOf(ordered: PlannedPacks[]): ToMake[] {
  // The same packs in other numbers give the same products in the same order.
  const [made, rest] = [
    preparationOf(ordered.map((one) => ({ ...one, quantity: one.inStock }))),
    preparationOf(ordered.map((one) => ({ ...one, quantity: one.quantity - one.inStock }))),
  ].map((products) => products.map(({ packs }) => packs.filter(({ quantity }) => quantity > 0)));
  return preparationOf(ordered).map((product, at) => ({
    ...product,
    inStock: totalOf(made?.[at] ?? []),
    toMake: totalOf(rest?.[at] ?? []),
    kilosToMake: amountIn('g', rest?.[at] ?? []) / 1000,
  }));
}
