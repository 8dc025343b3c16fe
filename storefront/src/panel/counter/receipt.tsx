import type { TillReceipt } from '@porunai/domain/api/orders/counter';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import styles from './receipt.module.css';

function Rows({ rows, className }: { rows: [string, string][]; className?: string }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <dl className={className}>
      {rows.map(([label, value], at) => (
        <div key={at}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Unseen on the screen. While it is here, it is all that the page prints. */
export function Receipt({ receipt }: { receipt: TillReceipt }): ReactNode {
  return createPortal(
    <article className={styles.receipt}>
      <header>
        <strong className={styles.large}>{receipt.shopName}</strong>
        <p>{receipt.seller.join('\n')}</p>
        <strong>{receipt.title}</strong>
      </header>
      <Rows rows={receipt.facts} />
      <ul>
        {receipt.lines.map(({ name, nameTa, detail, amount }, at) => (
          <li key={at}>
            <strong>{name}</strong>
            <p lang="ta">{nameTa}</p>
            <Rows rows={[[detail, amount]]} />
          </li>
        ))}
      </ul>
      <Rows rows={receipt.adjustments} />
      <Rows rows={[receipt.total]} className={styles.large} />
      <Rows rows={receipt.payment} />
      <Rows rows={receipt.taxes} />
      <footer>{receipt.notes.join('\n')}</footer>
    </article>,
    document.body,
  );
}
