import {
  isListedTwice,
  outcomeOf,
  repeatsAmong,
  type Owed,
  type RemittanceOutcome,
} from '@porunai/domain/money/remittances';
import type { RemittanceLine } from '@porunai/import-export/service';
import { now } from '@porunai/kit/clock';
import { advisoryLock, forUpdate, inTransaction } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { isIssueOpen, paymentFromCourier, raiseIssue, resolveIssue } from '@porunai/payments/service';
import { changeOrder } from '../lifecycle/change-order';
import type { Actor } from '../lifecycle/history';
import { receive } from '../payments/payments';
import { orders, shipments } from '../tables';
import type { KnownSheet } from './earlier-sheets';
import type { FoundParcel } from './find-parcels';
import { countCashFor } from './parcel-cash';
import { unpaidParcels } from './unpaid-parcels';
import { remittances, type RemittanceRow } from './tables';

/** What one import's payments have in common. */
export interface Transfer {
  id: string;
  paidAt: Date;
  actor: Actor;
}

/** All that a sheet says of one tracking number. */
interface Listed {
  key: string;
  lines: RemittanceLine[];
  parcel: FoundParcel | undefined;
  source: KnownSheet;
}

/** A line that was imported before has no outcome. */
export type SettledLine = RemittanceLine & { orderNumber?: string; outcome?: RemittanceOutcome };

function issueKeyOf({ id, result }: RemittanceRow): string {
  return `remittance_${result} ${id}`;
}

/** It takes the order's lock, so the answer holds until the transaction ends. */
async function owedFor(parcel: FoundParcel | undefined): Promise<Owed> {
  if (!parcel) return 'unknown';
  const { order_id, position } = parcel;
  const order = await forUpdate(orders().where({ id: order_id })).first();
  const sent = await shipments().where({ order_id, position }).first();
  if (!sent || sent.status === 'packed' || sent.outcome || order?.status === 'cancelled') return 'unexpected';
  return (await unpaidParcels(order_id)).find((one) => one.position === position)?.owed ?? 0;
}

/** Its money found no place, and nobody has dealt with that. The order may have been corrected since. */
async function isWaiting(row: RemittanceRow): Promise<boolean> {
  return (row.result === 'unknown' || row.result === 'unexpected') && isIssueOpen(issueKeyOf(row));
}

async function payOrder(
  orderId: string,
  row: RemittanceRow,
  line: RemittanceLine,
  transfer: Transfer,
): Promise<void> {
  const earlier = await remittances()
    .where({ tracking_key: row.tracking_key, order_id: orderId })
    .where('booked', '>', 0);
  // This row says anew whether anything is still short.
  for (const one of earlier) if (one.result === 'short') await resolveIssue(issueKeyOf(one));
  // An order counts a reference once, and a parcel can be paid for in parts.
  const named = [line.reference, line.trackingNumber, earlier.length > 0 && `part ${earlier.length + 1}`];
  const remitted = {
    amount: row.booked,
    providerPaymentId: named.filter(Boolean).join(', '),
    transferId: transfer.id,
    paidAt: transfer.paidAt,
  };
  // The buyer paid days ago, and needs no message about it.
  const context = { actor: transfer.actor, isSilent: true };
  await changeOrder(orderId, async (locked) =>
    receive(locked, await paymentFromCourier(orderId, remitted), context),
  );
}

/** `waiting` is the same row as an earlier import left it, which this one replaces. */
async function book(
  { key, parcel, source }: Listed,
  line: RemittanceLine,
  { result, booked, toCheck }: RemittanceOutcome,
  transfer: Transfer,
  waiting: RemittanceRow | undefined,
): Promise<void> {
  const row: RemittanceRow = {
    ...{ id: waiting?.id ?? newId(), tracking_key: key, amount: line.amount, result, booked },
    reference: line.reference || (waiting?.reference ?? ''),
    day: line.day || (waiting?.day ?? ''),
    tracking_number: line.trackingNumber,
    sheet_id: waiting?.sheet_id ?? source.id,
    received_at: waiting?.received_at ?? transfer.paidAt,
    attached_at: waiting ? transfer.paidAt : null,
    order_id: parcel?.order_id ?? null,
    shipment: parcel?.position ?? null,
    created_at: now(),
  };
  if (waiting) await resolveIssue(issueKeyOf(waiting), 'attached');
  if (parcel && booked > 0) {
    await countCashFor(parcel, booked);
    await payOrder(parcel.order_id, row, line, transfer);
  }
  await remittances().insert(row).onConflict('id').merge();
  if (result === 'paid') return;
  const about = { key: issueKeyOf(row), subject_id: line.trackingNumber, reference: row.order_id };
  await raiseIssue({ ...about, kind: `remittance_${result}`, amount: toCheck });
}

/** Books a sheet's lines about one parcel, together or not at all. With no transfer, it only says what that would do. */
export function settleParcel(listed: Listed, transfer: Transfer | undefined): Promise<SettledLine[]> {
  const { key, lines, parcel, source } = listed;
  return inTransaction(async () => {
    // A second import of the same rows waits here, and then finds them.
    await advisoryLock(`remittance ${key}`);
    const earlier = await remittances().where({ tracking_key: key }).orderBy('booked', 'desc');
    const ofThisSheet: RemittanceRow[] = [];
    for (const row of earlier) if (await source.isSourceOf(row)) ofThisSheet.push(row);
    const repeats = repeatsAmong(lines, earlier, ofThisSheet);
    const settled: SettledLine[] = [];
    let owed: Owed | undefined;
    for (const [at, line] of lines.entries()) {
      const before = repeats[at];
      settled.push({ ...line, orderNumber: parcel?.number });
      if (before && !(await isWaiting(before))) continue;
      owed ??= await owedFor(parcel);
      const outcome = outcomeOf(line.amount, owed, !before && isListedTwice(lines, line));
      if (before && outcome.booked === 0) continue;
      if (transfer) await book(listed, line, outcome, transfer, before);
      if (typeof owed === 'number') owed -= outcome.booked;
      settled[at] = { ...line, orderNumber: parcel?.number, outcome };
    }
    return settled;
  });
}
