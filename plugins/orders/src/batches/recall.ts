import { setImmediate } from 'node:timers/promises';
import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import { packName } from '@porunai/domain/catalogue/pack';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { orderNumberOf } from '@porunai/domain/orders/order-number';
import { findBatches, lockedLevels, setRecalled } from '@porunai/inventory/service';
import { inTransaction, readInParts } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { isDeliverable } from '@porunai/messages/service';
import { unbookRecalled } from '../booking/outdated-bookings';
import { unboxed } from '../boxes/contents';
import { orderIdsOfBatch } from '../freshness/held-batches';
import { changeOrder, lockOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { messageToBuyer } from '../notifications/buyer';
import { notify } from '../notifications/notify';
import { history, orders } from '../tables';
import { batchesToSend } from './old-packs';
import { loadBatches } from './packs-to-send';
import { replaceUnpacked } from './replace-packs';

// Each order has a transaction of its own, so a recall that is cut short is finished by asking again.

async function replaceRecalled(
  locked: LoadedOrder,
  actor: Actor,
): Promise<'changed' | 'blocked' | undefined> {
  const recalled = batchesToSend(await loadBatches(locked)).filter(({ batch }) => batch.isRecalled);
  if (recalled.length === 0) return undefined;
  return (await replaceUnpacked(locked, recalled, actor)) ? 'changed' : 'blocked';
}

function idsInTheShop(ids: string[]): Promise<string[]> {
  return readInParts(ids, (some) =>
    orders().whereIn('id', some).whereIn('status', ['pending', 'processing']).orderBy('serial').pluck('id'),
  );
}

export async function setRecall(
  { code, sku, isRecalled }: CheckedInput<'PUT /api/admin/batches/:code/recall'>,
  actor: Actor,
): Promise<Answer<'PUT /api/admin/batches/:code/recall'>> {
  // This ends first: an order locks itself before its packs, so waiting for one here could deadlock.
  await inTransaction(async () => {
    await lockedLevels((await findBatches(code, sku)).map((batch) => batch.sku));
    await setRecalled(code, sku, isRecalled);
  });
  const numbers = { changed: [] as string[], blocked: [] as string[] };
  for (const id of isRecalled ? await idsInTheShop((await orderIdsOfBatch(code, sku)).toReversed()) : []) {
    const outcome = await inTransaction(async () => replaceRecalled(await lockOrder(id), actor));
    if (outcome === 'blocked') await changeOrder(id, unbookRecalled);
    if (outcome) numbers[outcome].push(orderNumberOf(id));
    await setImmediate();
  }
  return numbers;
}

/** The order's history is the record of who was told, and what the buyer's page of the order shows. */
async function tellBuyer(
  locked: LoadedOrder,
  code: string,
  skus: string[],
  actor: Actor,
): Promise<'told' | 'toldBefore' | 'unreachable'> {
  const { order } = locked;
  const earlier = await history().where({ order_id: order.id, event: 'recall' }).pluck('note');
  const sold = unboxed(locked.lines);
  const untold = skus
    .flatMap((sku) => sold.find((pack) => pack.sku === sku) ?? [])
    .map((pack) => ({ pack, note: `${code} (${packName(pack.name, pack.pack)})` }))
    .filter(({ note }) => !earlier.includes(note));
  if (untold.length === 0) return 'toldBefore';
  const details = { actor, recalled: { code, packs: untold.map(({ pack }) => pack) } };
  const message = await messageToBuyer(locked, 'recall', details);
  if (!message || !isDeliverable(message)) return 'unreachable';
  await notify(locked, 'recall', details);
  for (const { note } of untold) await recordHistory(order, actor, 'recall', note);
  return 'told';
}

export async function tellBuyers(
  { code, sku: only }: CheckedInput<'POST /api/admin/batches/:code/recall/tell'>,
  actor: Actor,
): Promise<Answer<'POST /api/admin/batches/:code/recall/tell'>> {
  const all = await findBatches(code);
  const recalled = (await findBatches(code, only)).filter(({ isRecalled }) => isRecalled);
  if (recalled.length === 0) throw new ApiError(409, 'NOT_RECALLED', formatMessage('batch.notStopped'));
  const skusByOrder = new Map<string, string[]>();
  for (const { sku } of recalled)
    for (const id of await orderIdsOfBatch(code, sku))
      skusByOrder.set(id, [...(skusByOrder.get(id) ?? []), sku]);

  const answer = { told: 0, toldBefore: 0, unreachable: [] as string[] };
  for (const [id, skus] of skusByOrder) {
    const outcome = await inTransaction(async () =>
      tellBuyer(await lockOrder(id), all[0]?.code ?? code, skus, actor),
    );
    if (outcome === 'unreachable') answer.unreachable.push(orderNumberOf(id));
    else answer[outcome]++;
    await setImmediate();
  }
  return answer;
}
