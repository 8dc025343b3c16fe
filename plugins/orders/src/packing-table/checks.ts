import { findPackOnSale, skusWithCode } from '@porunai/catalogue/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import type { ParcelOnTable } from '@porunai/domain/api/orders/packing-table';
import { packName } from '@porunai/domain/catalogue/pack';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import type { Caller } from '@porunai/kit/http/routes';
import { assertFitToLeave } from '../batches/leaving';
import type { Packing } from '../fulfilment/label-content';
import { lockOrder } from '../lifecycle/change-order';
import { asStaff, recordHistory } from '../lifecycle/history';
import type { LineRow } from '../tables';
import { requireParcels, takenError, unknownParcel } from './claims';
import { findByCode } from './codes';
import { packsIn } from './contents';
import { claims, type ClaimRow } from './tables';
import { checkedIn, serveParcel } from './views';

function assertHeldBy({ id }: Caller, claim: ClaimRow): void {
  if (claim.packer_id !== id) throw takenError(claim);
  if (claim.is_stale) throw new ApiError(409, 'PARCEL_CHANGED', formatMessage('table.changed'));
  if (claim.is_packed) throw takenError(claim);
}

/** The parcel's pack that a code names, or nothing for its own slip or label. Any other code is refused. */
async function packNamed(code: string, parcel: Packing): Promise<LineRow | undefined> {
  const packs = packsIn(parcel);
  // A pack that was deleted after it was sold is still known by its SKU.
  const skus = [code, ...(await skusWithCode(code))];
  const pack = skus.map((sku) => packs.find((one) => one.sku === sku)).find(Boolean);
  if (pack) return pack;

  const [, sku] = skus;
  if (sku) {
    const other = findPackOnSale({ sku });
    const name = other ? packName(other.name, other.label) : sku;
    throw new ApiError(409, 'WRONG_PACK', formatMessage('table.wrongPack', { name }));
  }
  const found = await findByCode(code);
  if (!found) throw new ApiError(409, 'WRONG_PACK', formatMessage('table.unknownPack', { code }));
  if (found.orderId === parcel.order.id && (found.parcelId ?? parcel.parcelId) === parcel.parcelId)
    return undefined;
  throw new ApiError(409, 'WRONG_PARCEL', formatMessage('table.otherParcel'));
}

function withCount(claim: ClaimRow, pack: LineRow, count: number | undefined): Map<string, number> {
  const checked = checkedIn(claim);
  const wanted = count ?? (checked.get(pack.sku) ?? 0) + 1;
  if (wanted > pack.quantity) {
    const facts = { quantity: pack.quantity, name: packName(pack.name, pack.pack) };
    throw new ApiError(409, 'TOO_MANY', formatMessage('table.tooMany', facts));
  }
  if (wanted > 0) checked.set(pack.sku, wanted);
  else checked.delete(pack.sku);
  return checked;
}

/** Each check reads the order afresh under its lock, so no parcel is finished with packs that have changed. */
export async function checkPack(
  { id, code, count }: CheckedInput<'POST /api/packing/parcels/:id/check'>,
  packer: Caller,
  key: string | null,
): Promise<ParcelOnTable> {
  const found = await findByCode(id);
  if (!found) throw unknownParcel(id);
  return inTransaction(async () => {
    const locked = await lockOrder(found.orderId);
    const [parcel] = requireParcels(locked, id);
    const claim = await claims().where({ parcel_id: id }).first();
    if (!claim) throw new ApiError(409, 'NO_PARCEL_OPEN', formatMessage('table.released', { parcel: id }));
    if (key && key === claim.last_key && !claim.is_stale) return serveParcel(parcel, claim);
    assertHeldBy(packer, claim);
    const pack = await packNamed(code, parcel);
    if (!pack) return serveParcel(parcel, claim);

    const checked = withCount(claim, pack, count);
    const change = {
      checked: JSON.stringify([...checked]),
      is_packed: packsIn(parcel).every(({ sku, quantity }) => checked.get(sku) === quantity),
      last_key: key,
      touched_at: now(),
    };
    if (change.is_packed) await assertFitToLeave(locked, [parcel]);
    await claims().where({ parcel_id: id }).update(change);
    if (change.is_packed) await recordHistory(locked.order, asStaff(packer), 'packed', id);
    return serveParcel(parcel, { ...claim, ...change });
  });
}
