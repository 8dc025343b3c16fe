import { findPackOnSale, type PackOnSale } from '@porunai/catalogue/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise, toRupees } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import type { OrderChange } from '@porunai/domain/orders/changes';
import type { OrderEvent } from '@porunai/domain/orders/lifecycle';
import { orderedQuantity } from '@porunai/domain/orders/units';
import type { Person } from '@porunai/domain/staff/roles';
import { canMove, lockedLevels, previewMoves } from '@porunai/inventory/service';
import { catchUp } from '@porunai/kit/changes/change-log';
import { settings } from '@porunai/kit/config/settings';
import { ApiError } from '@porunai/kit/http/errors';
import { movesWithBatches } from '../batches/returns';
import { fillingOf, unboxed } from '../boxes/contents';
import { couponRefused } from '../coupons/refusal';
import { freshTermsFor, replaceOldBatches, type FreshTerms } from '../freshness/keep-fresh';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder, lockOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { KeyedRequest } from '../lifecycle/idempotency';
import { loadOrder, type LoadedOrder } from '../lifecycle/load';
import { stepFor } from '../lifecycle/refusals';
import { withState } from '../lifecycle/rows';
import { shipToOf } from '../placing/parties';
import { assertWithinMaximum, assertWithinMrp } from '../placing/quote';
import { assertUnrestricted } from '../placing/restrictions';
import { assertMayAgreeTo, assertMayChange } from '../placing/staff-limits';
import { lineNameWithFilling } from '../queries/line-names';
import { orders, type OrderRow } from '../tables';
import { applyFreshTerms } from './dispatch-date';

type Request = CheckedInput<'POST /api/orders/:id/changes'>;

/** How many more of each line the order has than it had. */
function differencesOf(before: LoadedOrder, after: LoadedOrder): number[] {
  return after.state.lines.map((line, at) => {
    const was = before.state.lines[at];
    return orderedQuantity(line) - (was ? orderedQuantity(was) : 0);
  });
}

function couponOf({ coupon_id, has_free_delivery }: OrderRow): OrderChange['coupon'] {
  if (!coupon_id) return undefined;
  return has_free_delivery ? 'freeDelivery' : 'discount';
}

/** Works the change out, and refuses it for any cause but stock. */
function plan(
  before: LoadedOrder,
  request: Request,
  person: Person | undefined,
): { event: OrderEvent; packs: PackOnSale[]; after: LoadedOrder } {
  const { order } = before;
  assertMayAgreeTo(request, person);
  // A first invoice is made from the order's lines, so those must stay as they are until it exists.
  if (order.invoicing) throw new ApiError(409, 'NO_INVOICE', formatMessage('change.noInvoice'));
  if (request.discount && order.coupon_code)
    throw couponRefused('WITH_DISCOUNT', { code: order.coupon_code });
  const items = request.items.map((item) => {
    const row = before.lines[before.state.lines.findIndex(({ id }) => id === item.lineId)];
    const filling = item.filling ?? (row && fillingOf(row));
    return { ...item, filling, onSale: findPackOnSale({ ...item, filling }) };
  });
  for (const [index, { sku, ownPrice, onSale }] of items.entries()) {
    const isAgreed = before.state.lines.some((line) => line.sku === sku && line.price === ownPrice);
    if (!isAgreed) assertWithinMrp(onSale, ownPrice, index);
  }
  const packs = items.flatMap(({ onSale }) => onSale ?? []);
  const change = {
    items,
    discount: request.discount,
    to: shipToOf(order).to,
    rules: settings(),
    coupon: couponOf(order),
  };
  const event = { type: 'adminChanges', change } as const;

  const after = withState(before, stepFor(before, event).state, packs);
  assertMayChange(before, after, person);
  const differences = differencesOf(before, after);
  const added = packs.filter(({ sku, contentsKey }) =>
    after.state.lines.some(
      (line, at) => line.sku === sku && line.contentsKey === contentsKey && (differences[at] ?? 0) > 0,
    ),
  );
  // Its PIN was accepted with the order.
  if (!request.despiteLimits) assertUnrestricted(added, { ...shipToOf(order), pin: null, isByAdmin: true });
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
  return { event, packs, after };
}

/** Only more of a food can make the order arrive less fresh. */
async function freshTermsOf(
  before: LoadedOrder,
  after: LoadedOrder,
  { despiteLimits }: Request,
): Promise<FreshTerms> {
  const addsFood = differencesOf(before, after).some(
    (more, at) => more > 0 && after.lines[at]?.shelf_life_days,
  );
  const terms = addsFood ? await freshTermsFor(after, { despiteLimits }) : {};
  if (!despiteLimits) return terms;
  // The owner's word also reaches the batches that are too old to offer, once the fresh ones have run out.
  const moves = await movesWithBatches(before, { ...after, order: { ...after.order, ...terms } });
  return (await canMove(moves)) ? terms : { ...terms, is_freshness_waived: true };
}

export async function previewChange(
  order: OrderRow,
  request: Request,
  person: Person,
): Promise<{ after: LoadedOrder; stock: Awaited<ReturnType<typeof previewMoves>> }> {
  await catchUp();
  const before = await loadOrder(order);
  const changed = plan(before, request, person).after;
  const after = {
    ...changed,
    order: { ...changed.order, ...(await freshTermsOf(before, changed, request)) },
  };
  return { after, stock: await previewMoves(await movesWithBatches(before, after)) };
}

function inWords(before: LoadedOrder, after: LoadedOrder, reason: string | undefined): string {
  const packs = differencesOf(before, after).flatMap((count, at) => {
    const row = after.lines[at];
    return row && count !== 0
      ? `${count > 0 ? '+' : '−'}${Math.abs(count)} × ${lineNameWithFilling(row)}`
      : [];
  });
  const totals = `${formatPaise(before.order.total)} → ${formatPaise(after.order.total)}`;
  return [packs.join(', '), totals, reason].filter(Boolean).join('. ');
}

export async function changeItems(
  request: Request,
  actor: Actor,
  keyed: KeyedRequest | undefined,
): Promise<OrderRow> {
  const { id, reason, discount } = request;
  await catchUp();
  return changeOrder(
    id,
    async (before) => {
      const { event, packs, after } = plan(before, request, actor.caller);
      if (!discount && !differencesOf(before, after).some(Boolean)) return;
      const terms = await freshTermsOf(before, after, request);
      const dated = await applyFreshTerms(before, terms, actor);
      // All its packs at once, so that the locks are taken in the usual order.
      if (terms.dispatch_date) await lockedLevels(unboxed(after.lines).map(({ sku }) => sku));
      await applyEvent(dated, event, { actor, packs, reason: reason ?? 'Order changed' });
      if (terms.dispatch_date) await replaceOldBatches(await lockOrder(id), actor, request.despiteLimits);
      if (discount) await orders().where({ id }).update({ discount_reason: discount.reason });
      await recordHistory(after.order, actor, 'changed', inWords(before, after, reason));
    },
    keyed,
  );
}
