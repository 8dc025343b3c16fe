import type { ImportChange, ImportNote, PreviewedProduct } from '@porunai/domain/api/catalogue/import';
import { cmsPath } from '@porunai/domain/pages/links';
import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '../../ui/feedback/badge';
import { Button } from '../../ui/forms/button';
import { formatCount } from '../ui/text';
import styles from './import.module.css';
import { importText } from './text';

export const CHANGE_KINDS = ['added', 'changed', 'unchanged', 'refused'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

const SHOWN_AT_FIRST = 10;

/** Of `total` things, the shop sent `items`. */
export function Rows<Item>({
  items,
  total,
  row,
}: {
  items: Item[];
  total: number;
  row(item: Item): ReactNode;
}): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? items : items.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <ul className={styles.rows}>
        {shown.map((item, at) => (
          <li key={at}>{row(item)}</li>
        ))}
      </ul>
      {shown.length < items.length ? (
        <Button variant="plain" onClick={() => setWhole(true)}>
          {importText('list.showMore')}
        </Button>
      ) : (
        total > items.length && (
          <p className="quiet">{importText('list.more', { count: formatCount(total - items.length) })}</p>
        )
      )}
    </>
  );
}

export function Notes({ notes, total }: { notes: ImportNote[]; total: number }): ReactNode {
  const noteRow = ({ row, column, message }: ImportNote): ReactNode => (
    <>
      <strong>{importText(column ? 'list.place' : 'list.row', { row, column })}</strong>
      <p>{message}</p>
    </>
  );
  return <Rows items={notes} total={total} row={noteRow} />;
}

function Change({ pack, field, from, to }: ImportChange): ReactNode {
  return (
    <p className={styles.change}>
      <span className="quiet">{[pack, field].filter(Boolean).join(' · ')}</span>
      {from && (
        <>
          <span>{from}</span>
          <ArrowRight size={14} role="img" aria-label={importText('list.to')} />
        </>
      )}
      <strong>{to}</strong>
    </p>
  );
}

function productRow(product: PreviewedProduct, kind: ChangeKind): ReactNode {
  const { row, documentId, packs, onSale, needs, changes } = product;
  const name = product.name || importText('list.unnamed');
  return (
    <>
      <div>
        {documentId ? (
          <a href={`${cmsPath('product')}/${documentId}`} target="_blank" rel="noreferrer">
            <strong>{name}</strong>
            <span className="unseen"> {importText('list.opens')}</span>
          </a>
        ) : (
          <strong>{name}</strong>
        )}
        <p className={styles.under}>
          <small className="quiet">{importText('list.row', { row })}</small>
          {kind !== 'refused' && (
            <Badge tone={onSale ? 'leaf' : 'turmeric'}>
              {importText(onSale ? 'list.onSale' : 'list.offSale')}
            </Badge>
          )}
        </p>
      </div>
      <div>
        {kind === 'changed' ? (
          changes.map((change, at) => <Change key={at} {...change} />)
        ) : (
          <p>{packs.join(', ')}</p>
        )}
        {needs.length > 0 && (
          <p className={styles.needs}>{importText('list.needs', { needs: needs.join(', ') })}</p>
        )}
      </div>
    </>
  );
}

export function Products({
  shown,
  products,
  kind,
}: {
  shown: PreviewedProduct[];
  products: number;
  kind: ChangeKind;
}): ReactNode {
  return <Rows items={shown} total={products} row={(product) => productRow(product, kind)} />;
}
