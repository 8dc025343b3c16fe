import { formatPaise } from '@porunai/domain/money/paise';
import type { Person } from '@porunai/domain/staff/roles';
import { canMove, lockedLevels, previewMoves } from '@porunai/inventory/service';
import { catchUp } from '@porunai/kit/changes/change-log';
import { movesWithBatches } from '../batches/returns';
import { unboxed } from '../boxes/contents';
import { freshTermsFor, replaceOldBatches, type FreshTerms } from '../freshness/keep-fresh';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder, lockOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { KeyedRequest } from '../lifecycle/idempotency';
import { loadOrder, type LoadedOrder } from '../lifecycle/load';
import { lineNameWithFilling } from '../queries/line-names';
import { atAddressOf } from '../recipients/parts';
import { orders, type OrderRow } from '../tables';
import { applyFreshTerms, notifyOfParcelDay } from './dispatch-date';
import { differencesOf, plan, type ChangeRequest, type Planner } from './plan-change';

/** Only more of a food can make the order arrive less fresh. Recipients have had their days from the planner. */
async function freshTermsOf(
  before: LoadedOrder,
  after: LoadedOrder,
  { despiteLimits }: ChangeRequest,
): Promise<FreshTerms> {
  const addsFood = differencesOf(before, after).some(
    (more, at) => more > 0 && after.lines[at]?.shelf_life_days && !after.lines[at].recipient,
  );
  const terms = addsFood ? await freshTermsFor(after, { despiteLimits }) : {};
  if (!despiteLimits) return terms;
  // The owner's word also reaches the batches that are too old to offer, once the fresh ones have run out.
  const moves = await movesWithBatches(before, { ...after, order: { ...after.order, ...terms } });
  return (await canMove(moves)) ? terms : { ...terms, is_freshness_waived: true };
}

export async function previewChange(
  order: OrderRow,
  request: ChangeRequest,
  planner: Planner,
  person: Person,
): Promise<{ after: LoadedOrder; stock: Awaited<ReturnType<typeof previewMoves>> }> {
  await catchUp();
  const before = await loadOrder(order);
  const changed = (await plan(before, request, planner, person)).after;
  const after = {
    ...changed,
    order: { ...changed.order, ...(await freshTermsOf(before, changed, request)) },
  };
  return { after, stock: await previewMoves(await movesWithBatches(before, after)) };
}

function inWords(before: LoadedOrder, after: LoadedOrder, { parcelId, reason }: ChangeRequest): string {
  const people = after.recipients.length - before.recipients.length;
  const packs = differencesOf(before, after).flatMap((count, at) => {
    const row = after.lines[at];
    return row && count !== 0
      ? `${count > 0 ? '+' : '−'}${Math.abs(count)} × ${lineNameWithFilling(row)}`
      : [];
  });
  const totals = `${formatPaise(before.order.total)} → ${formatPaise(after.order.total)}`;
  const what = people > 0 ? `Recipients added: ${people}` : packs.join(', ');
  return [parcelId && `Parcel ${parcelId}`, what, totals, reason].filter(Boolean).join('. ');
}

export async function changeItems(
  request: ChangeRequest,
  planner: Planner,
  actor: Actor,
  keyed: KeyedRequest | undefined,
): Promise<OrderRow> {
  const { id, parcelId, reason, discount } = request;
  await catchUp();
  return changeOrder(
    id,
    async (before) => {
      const { event, packs, after } = await plan(before, request, planner, actor.caller);
      if (!discount && !differencesOf(before, after).some(Boolean)) return;
      const terms = await freshTermsOf(before, after, request);
      const dated = await applyFreshTerms(before, terms, actor);
      // All its packs at once, so that the locks are taken in the usual order.
      const dayOf = (loaded: LoadedOrder): string | null =>
        atAddressOf(loaded, parcelId ?? '').order.dispatch_date;
      const isRedated = terms.dispatch_date ?? (parcelId && dayOf(after) !== dayOf(before));
      if (isRedated) await lockedLevels([...new Set(unboxed(after.lines).map(({ sku }) => sku))]);
      const planned = { order: { ...after.order, ...terms }, recipients: after.recipients };
      await applyEvent(dated, event, { actor, packs, planned, reason: reason ?? 'Order changed' });
      if (isRedated)
        await replaceOldBatches(
          atAddressOf(await lockOrder(id), parcelId ?? ''),
          actor,
          request.despiteLimits,
        );
      if (parcelId) await notifyOfParcelDay(before, after, parcelId, actor);
      if (discount) await orders().where({ id }).update({ discount_reason: discount.reason });
      await recordHistory(after.order, actor, 'changed', inWords(before, after, request));
    },
    keyed,
  );
}
