import type { ParcelOnTable } from '@porunai/domain/api/orders/packing-table';
import { packName } from '@porunai/domain/catalogue/pack';
import { formatDay } from '@porunai/domain/delivery/estimates';
import type { ReactNode } from 'react';
import { Photo } from '../../ui/display/photo';
import { StillNotice } from '../../ui/feedback/notice';
import { Button } from '../../ui/forms/button';
import styles from './packing-table.module.css';
import { tableText } from './text';
import type { Table } from './use-table';

export function ParcelCard({ parcel, table }: { parcel: ParcelOnTable; table: Table }): ReactNode {
  const { _id: id, note, leavesOn, isPacked } = parcel;
  return (
    <section className="card stack">
      {isPacked && <StillNotice kind="success">{tableText('packed', { id })}</StillNotice>}
      <div>
        <h2>{tableText('parcel', { id })}</h2>
        <p>{[parcel.recipient, parcel.destination ?? tableText('collected')].join(' · ')}</p>
      </div>
      {parcel.isLabelStale && <StillNotice kind="error">{tableText('staleLabel')}</StillNotice>}
      {leavesOn && (
        <StillNotice kind="info">{tableText('leavesOn', { day: formatDay(leavesOn) })}</StillNotice>
      )}
      {parcel.isGift && <StillNotice kind="info">{tableText('gift')}</StillNotice>}
      {note && <StillNotice kind="info">{tableText('note', { note })}</StillNotice>}
      <ul className={styles.lines}>
        {parcel.lines.map(({ sku, name, nameTa, pack, image, quantity, checked }) => (
          <li key={sku}>
            <label>
              <input
                type="checkbox"
                aria-label={tableText('tick', { name: packName(name, pack) })}
                checked={checked === quantity}
                disabled={isPacked}
                onChange={({ target }) => table.tick(id, sku, target.checked ? quantity : 0)}
              />
              <Photo picture={{ src: image }} isEager />
              <span>
                <strong>{packName(name, pack)}</strong>
                <small lang="ta">{nameTa}</small>
              </span>
              <strong className="figure">{tableText('count', { checked, quantity })}</strong>
            </label>
          </li>
        ))}
      </ul>
      {!isPacked && (
        <Button variant="outline" className={styles.aside} onClick={() => table.release(id)}>
          {tableText('putAside')}
        </Button>
      )}
    </section>
  );
}
