import { skusWithCode } from '@porunai/catalogue/service';
import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { now } from '@porunai/kit/clock';
import { inTransaction, isoTime } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { staffNameOf } from '@porunai/kit/http/permissions';
import type { Caller } from '@porunai/kit/http/routes';
import { refreshBatches } from '../batches/leaving';
import type { Packing } from '../fulfilment/label-content';
import { blockerOf } from '../fulfilment/selection';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder, lockOrder } from '../lifecycle/change-order';
import { asStaff, recordHistory } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { findByCode } from './codes';
import { parcelsToPack } from './contents';
import { claims, NOTHING_CHECKED, type ClaimRow } from './tables';
import { serveParcel } from './views';

/** After so long with no check, anyone may have the parcel. */
const CLAIM_MS = 15 * 60 * 1000;

export function unknownParcel(code: string): ApiError {
  return new ApiError(404, 'NOT_FOUND', formatMessage('table.unknown', { code }));
}

/** The parcel with this id, or with none all that are left to pack. Throws if there is nothing to pack. */
export function requireParcels(locked: LoadedOrder, id: string | undefined): [Packing, ...Packing[]] {
  const [first, ...others] = parcelsToPack(locked).filter(({ parcelId }) => !id || parcelId === id);
  const objection = blockerOf(locked.order, 'prepare');
  if (first && !objection) return [first, ...others];
  if (id && !objection && !locked.state.parcels.some((parcel) => parcel.id === id)) throw unknownParcel(id);
  const facts = {
    parcel: id ?? locked.order.number,
    reason: objection?.message ?? formatMessage('packing.gone'),
  };
  throw new ApiError(409, 'NOT_TO_PACK', formatMessage('table.notToPack', facts));
}

function packerOf(claim: ClaimRow): string {
  return claim.packer_name ?? formatMessage('table.admin');
}

/** Says who has the parcel, or has packed it. */
export function takenError(claim: ClaimRow): ApiError {
  const facts = {
    name: packerOf(claim),
    parcel: claim.parcel_id,
    time: formatIndiaTime(isoTime(claim.touched_at)),
  };
  const details = { parcelId: claim.parcel_id };
  return claim.is_packed
    ? new ApiError(409, 'ALREADY_PACKED', formatMessage('table.packed', facts), { details })
    : new ApiError(409, 'PARCEL_CLAIMED', formatMessage('table.claimed', facts), { details });
}

function isFreeFor({ id }: Caller, claim: ClaimRow | undefined): boolean {
  if (!claim) return true;
  if (claim.is_packed) return Boolean(claim.is_stale);
  return claim.packer_id === id || Number(now()) - Number(claim.touched_at) > CLAIM_MS;
}

/** A packer who comes back keeps their checks. Anyone else starts again, as they haven't seen what is in the box. */
async function claimParcel(
  locked: LoadedOrder,
  { parcelId }: Packing,
  earlier: ClaimRow | undefined,
  packer: Caller,
): Promise<ClaimRow> {
  const isResumed = earlier?.packer_id === packer.id && !earlier.is_packed && !earlier.is_stale;
  const claim = {
    ...{ parcel_id: parcelId, order_id: locked.order.id },
    ...{ packer_id: packer.id, packer_name: staffNameOf(packer) },
    ...{ touched_at: now(), is_packed: false, is_stale: false, last_key: null },
    checked: isResumed ? earlier.checked : NOTHING_CHECKED,
  };
  await claims().insert(claim).onConflict('parcel_id').merge();
  const actor = asStaff(packer);
  if (earlier && !isFreeFor(packer, earlier))
    await recordHistory(locked.order, actor, 'packing_restarted', parcelId);
  // As with printing: its buyer can no longer cancel it unseen.
  if (locked.order.status === 'pending')
    await changeOrder(locked.order.id, (order) =>
      applyEvent(order, { type: 'adminSets', status: 'processing' }, { actor }),
    );
  return claim;
}

export async function openParcel(
  { code, takeOver }: CheckedInput<'POST /api/packing/open'>,
  packer: Caller,
): Promise<Answer<'POST /api/packing/open'>> {
  const found = await findByCode(code);
  if (!found) {
    if ((await skusWithCode(code)).length === 0) throw unknownParcel(code);
    throw new ApiError(409, 'NO_PARCEL_OPEN', formatMessage('table.isPack'));
  }
  return inTransaction(async () => {
    const locked = await lockOrder(found.orderId);
    const parcels = requireParcels(locked, found.parcelId);
    const rows = await claims().where({ order_id: found.orderId });
    const claimOn = ({ parcelId }: Packing): ClaimRow | undefined =>
      rows.find((row) => row.parcel_id === parcelId);
    const parcel = parcels.find((one) => isFreeFor(packer, claimOn(one))) ?? parcels[0];
    const earlier = claimOn(parcel);
    if (earlier && !isFreeFor(packer, earlier) && !takeOver) throw takenError(earlier);
    await refreshBatches(locked, parcels, asStaff(packer));
    return {
      parcel: serveParcel(parcel, await claimParcel(locked, parcel, earlier, packer)),
      wasChanged: Boolean(earlier?.is_stale) && earlier?.checked !== NOTHING_CHECKED,
    };
  });
}

/** Does nothing to a parcel that someone else has taken over, or that is rightly packed. */
export async function releaseParcel(id: string, packer: Caller): Promise<void> {
  const found = await findByCode(id);
  if (!found) throw unknownParcel(id);
  await inTransaction(async () => {
    await lockOrder(found.orderId);
    await claims()
      .where({ parcel_id: id })
      .where((either) => either.where({ is_stale: true }).orWhere({ packer_id: packer.id, is_packed: false }))
      .delete();
  });
}
