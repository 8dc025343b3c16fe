import { stateOfGstCode } from '../delivery/places';

/**
 * The state whose tax a sale bears. It is where the goods go, unless a buyer with a GSTIN has them sent: then it is
 * that GSTIN's state (IGST Act, section 10(1)(b)). Goods that are collected are supplied at the shop.
 */
export function placeOfSupply(sale: {
  shopState: string;
  deliveredTo: string | undefined;
  buyerGstin: string | null;
}): string {
  if (sale.deliveredTo === undefined) return sale.shopState;
  return stateOfGstCode(sale.buyerGstin?.slice(0, 2)) ?? sale.deliveredTo;
}
