export const COURIER_RULES = ['recommended', 'cheapest', 'fastest'] as const;
export type CourierRule = (typeof COURIER_RULES)[number];

/** What one courier would do for a parcel. A figure that it didn't give is Infinity. */
export interface CourierOffer {
  id: string;
  rate: number;
  days: number;
  isRecommended: boolean;
}

const FIRST_BY: Record<CourierRule, (offer: CourierOffer) => number> = {
  recommended: ({ isRecommended }) => (isRecommended ? 0 : 1),
  cheapest: ({ rate }) => rate,
  fastest: ({ days }) => days,
};

/** Of those that the rule finds equal, the cheaper wins, and then the faster. */
export function chooseCourier(offers: CourierOffer[], rule: CourierRule): CourierOffer | undefined {
  const score = FIRST_BY[rule];
  return offers.toSorted(
    (one, other) => score(one) - score(other) || one.rate - other.rate || one.days - other.days,
  )[0];
}
