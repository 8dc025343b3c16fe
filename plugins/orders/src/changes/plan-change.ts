import { findPackOnSale, type PackOnSale } from '@porunai/catalogue/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise, toRupees } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import type { OrderChange, WantedItem } from '@porunai/domain/orders/changes';
import type { OrderEvent } from '@porunai/domain/orders/lifecycle';
import { orderedQuantity } from '@porunai/domain/orders/units';
import type { Person } from '@porunai/domain/staff/roles';
import { settings } from '@porunai/kit/config/settings';
import { ApiError } from '@porunai/kit/http/errors';
import { fillingOf } from '../boxes/contents';
import { couponRefused } from '../coupons/refusal';
import { requireFreshDays } from '../freshness/parcel-days';
import type { LoadedOrder } from '../lifecycle/load';
import { stepFor } from '../lifecycle/refusals';
import { withState } from '../lifecycle/rows';
import { shipToOf } from '../placing/parties';
import { assertWithinMaximum, assertWithinMrp } from '../placing/quote';
import { assertUnrestricted } from '../placing/restrictions';
import { assertMayAgreeTo, assertMayChange } from '../placing/staff-limits';
import { waitingPart } from '../recipients/parts';
import type { OrderRow } from '../tables';

/** With `parcelId`, it is for one recipient of an order for many. */
type ItemsRequest = CheckedInput<'POST /api/orders/:id/changes'> & { parcelId?: string };
export type ChangeRequest = Omit<ItemsRequest, 'items'>;

/** Works a change out, and refuses it for any cause but stock. `packs` are those that it may add. */
export type Planner = (
  before: LoadedOrder,
) => Promise<{ event: OrderEvent; packs: PackOnSale[]; after: LoadedOrder }>;

/** How many more of each line the order has than it had. */
export function differencesOf(before: LoadedOrder, after: LoadedOrder): number[] {
  return after.state.lines.map((line, at) => {
    const was = before.state.lines[at];
    return orderedQuantity(line) - (was ? orderedQuantity(was) : 0);
  });
}

export function couponOf({ coupon_id, has_free_delivery }: OrderRow): OrderChange['coupon'] {
  if (!coupon_id) return undefined;
  return has_free_delivery ? 'freeDelivery' : 'discount';
}

/** The items, each with its pack as it is on sale. */
export function withPacks(
  before: LoadedOrder,
  wanted: ItemsRequest['items'],
): (WantedItem & { onSale?: PackOnSale })[] {
  return wanted.map((item, index) => {
    const { sku, lineId, ownPrice } = item;
    const row = lineId ? before.lines[before.state.lines.findIndex(({ id }) => id === lineId)] : undefined;
    const filling = item.filling ?? (row && fillingOf(row));
    const onSale = findPackOnSale({ ...item, filling });
    const mayBeTooDear = ownPrice !== undefined && ownPrice > (onSale?.mrp ?? Infinity);
    if (mayBeTooDear && !before.state.lines.some((line) => line.sku === sku && line.price === ownPrice))
      assertWithinMrp(onSale, ownPrice, index);
    return { ...item, filling, onSale };
  });
}

/** Each recipient who is to get more food than before. */
function gettingMoreFood(before: LoadedOrder, after: LoadedOrder): number[] {
  const differences = differencesOf(before, after);
  return after.lines.flatMap(
    (row, at) => ((differences[at] ?? 0) > 0 && row.shelf_life_days && row.recipient) || [],
  );
}

export function itemsPlanner(request: ItemsRequest): Planner {
  return async (before) => {
    const part = request.parcelId ? waitingPart(before, request.parcelId) : undefined;
    const { order } = part ?? before;
    if (request.discount && order.coupon_code)
      throw couponRefused('WITH_DISCOUNT', { code: order.coupon_code });
    const items = withPacks(before, request.items);
    const packs = items.flatMap(({ onSale }) => onSale ?? []);
    const change = {
      items,
      discount: request.discount,
      to: shipToOf(order).to,
      rules: settings(),
      coupon: couponOf(order),
    };
    const event = { type: 'adminChanges', change, recipient: part?.recipient.position } as const;

    const after = withState(before, stepFor(before, event).state, packs);
    const differences = differencesOf(before, after);
    const grown = after.state.lines.filter((_, at) => (differences[at] ?? 0) > 0);
    const added = packs.filter(({ sku, contentsKey }) =>
      grown.some((line) => line.sku === sku && line.contentsKey === contentsKey),
    );
    // Its PIN was accepted with the order.
    if (!request.despiteLimits) assertUnrestricted(added, { ...shipToOf(order), pin: null, isByAdmin: true });
    const dated =
      part && (await requireFreshDays(after, gettingMoreFood(before, after), request.despiteLimits));
    return { event, packs, after: dated ?? after };
  };
}

export async function plan(
  before: LoadedOrder,
  request: ChangeRequest,
  planner: Planner,
  person: Person | undefined,
): ReturnType<Planner> {
  assertMayAgreeTo(request, person);
  // A first invoice is made from the order's lines, so those must stay as they are until it exists.
  if (before.order.invoicing) throw new ApiError(409, 'NO_INVOICE', formatMessage('change.noInvoice'));
  const planned = await planner(before);
  const { after } = planned;
  assertMayChange(before, after, person);
  assertWithinMaximum(
    sumOf(after.state.lines, (line) => line.price * orderedQuantity(line)) + after.order.delivery_fee,
  );
  const { total } = after.order;
  if (request.expectedTotal !== undefined && request.expectedTotal !== total)
    throw new ApiError(
      409,
      'PRICE_CHANGED',
      formatMessage('change.totalMoved', { total: formatPaise(total) }),
      { total: toRupees(total) },
    );
  return planned;
}
