import type { ParcelOnTable } from '@porunai/domain/api/orders/packing-table';
import { useRef, useState } from 'react';
import { asCallError, call, clientError } from '../../api/client';
import { newIdempotencyKey } from '../../api/idempotency-key';
import { play } from '../scanning/sounds';
import { useScans, type Scans } from '../scanning/use-scans';
import { tableText } from './text';

/** After any of these the parcel is no longer this packer's to work on. */
const LOST = ['NOT_TO_PACK', 'PARCEL_CLAIMED', 'ALREADY_PACKED', 'NO_PARCEL_OPEN'];

export interface Table {
  parcel: ParcelOnTable | undefined;
  scans: Scans;
  scan(code: string): void;
  tick(id: string, sku: string, count: number): void;
  open(id: string, takeOver: boolean): void;
  release(id: string): void;
}

/** `onMoved` hears that the list of changed parcels may be out of date. */
export function useTable(onMoved: () => unknown): Table {
  const scans = useScans();
  const [parcel, setParcel] = useState<ParcelOnTable>();
  // A scan that has waited its turn is for the parcel that is open by then.
  const openId = useRef<string>(undefined);

  function show(next: ParcelOnTable | undefined): void {
    openId.current = next?.isPacked ? undefined : next?._id;
    setParcel(next);
  }

  async function open(code: string, takeOver = false, isChanged = false): Promise<void> {
    if (!openId.current) show(undefined);
    const opened = await call('POST /api/packing/open', { code, takeOver });
    show(opened.parcel);
    scans.dismiss();
    if (!opened.wasChanged && !isChanged) return play('accepted');
    onMoved();
    throw clientError(tableText('wasChanged'));
  }

  async function check(id: string, code: string, key: string, count?: number): Promise<void> {
    try {
      const headers = { 'Idempotency-Key': key };
      const checked = await call('POST /api/packing/parcels/:id/check', { id, code, count }, headers);
      show(checked.parcel);
      play(checked.parcel.isPacked ? 'finished' : 'accepted');
    } catch (error) {
      const reason = asCallError(error).failure?.code ?? '';
      if (reason === 'PARCEL_CHANGED') return open(id, false, true);
      if (LOST.includes(reason)) {
        show(undefined);
        onMoved();
      }
      throw error;
    }
  }

  async function release(id: string): Promise<void> {
    await call('POST /api/packing/parcels/:id/release', { id });
    if (openId.current === id) show(undefined);
    scans.dismiss();
    onMoved();
  }

  return {
    parcel,
    scans,
    scan(code) {
      const key = newIdempotencyKey();
      scans.add(() => (openId.current ? check(openId.current, code, key) : open(code)));
    },
    tick(id, sku, count) {
      const key = newIdempotencyKey();
      scans.add(async () => openId.current === id && check(id, sku, key, count));
    },
    open: (id, takeOver) => scans.add(() => open(id, takeOver)),
    release: (id) => scans.add(() => release(id)),
  };
}
