import type { Answer } from '@porunai/domain/api/contract';
import type { ReactNode } from 'react';
import { usePrivateQuery } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { POLLING } from '../api/use-to-do';
import { ScanBox } from '../scanning/scan-box';
import styles from './packing-table.module.css';
import { ParcelCard } from './parcel-card';
import { tableText } from './text';
import { useTable, type Table } from './use-table';

function ChangedParcels({
  parcels,
  table,
}: Answer<'GET /api/packing/changed'> & { table: Table }): ReactNode {
  if (parcels.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{tableText('changed.title')}</h2>
      <ul className="stack">
        {parcels.map(({ _id, recipient, isCancelled }) => (
          <li key={_id} className={styles.changed}>
            <div>
              <strong>{[_id, recipient].join(' · ')}</strong>
              <p>{tableText(isCancelled ? 'changed.cancelled' : 'changed.packs')}</p>
            </div>
            {!isCancelled && (
              <Button variant="outline" onClick={() => table.open(_id, false)}>
                {tableText('checkAgain')}
              </Button>
            )}
            <Button variant="outline" onClick={() => table.release(_id)}>
              {tableText('changed.unpacked')}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function TablePage(): ReactNode {
  const changed = usePrivateQuery('GET /api/packing/changed', {}, POLLING);
  const table = useTable(() => changed.mutate());
  const { parcel, scans } = table;
  const isPacking = parcel && !parcel.isPacked;
  const { code, details } = scans.refusal?.failure ?? {};
  const { parcelId: taken } = (details ?? {}) as { parcelId?: string };
  return (
    <div className={`stack ${styles.page}`}>
      <PageHead title={tableText('title')} />
      <ScanBox label={tableText(isPacking ? 'scan.pack' : 'scan.parcel')} scans={scans} onCode={table.scan}>
        {taken && (
          <Button variant="bright" onClick={() => table.open(taken, true)}>
            {tableText(code === 'ALREADY_PACKED' ? 'checkAgain' : 'takeOver')}
          </Button>
        )}
      </ScanBox>
      {parcel ? <ParcelCard parcel={parcel} table={table} /> : <p className="quiet">{tableText('hint')}</p>}
      {changed.data && <ChangedParcels {...changed.data} table={table} />}
    </div>
  );
}
