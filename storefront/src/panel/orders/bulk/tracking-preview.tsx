import type { PastedLine } from '@porunai/domain/api/orders/fulfilment';
import type { ReactNode } from 'react';
import { Badge } from '../../../ui/feedback/badge';
import styles from './dialogs.module.css';
import { ordersText } from '../text';

/** In the order in which they need the admin's eye. */
const VERDICTS = [
  ['fault', 'danger'],
  ['check', 'turmeric'],
  ['ready', 'leaf'],
  ['idle', 'river'],
] as const;

export function TrackingPreview({ lines }: { lines: PastedLine[] }): ReactNode {
  const groups = VERDICTS.map(([verdict, tone]) => ({
    verdict,
    tone,
    own: lines.filter((line) => line.verdict === verdict),
  })).filter(({ own }) => own.length > 0);
  return (
    <>
      <p role="status" className={styles.verdicts}>
        {groups.map(({ verdict, tone, own }) => (
          <Badge key={verdict} tone={tone}>
            {ordersText(`paste.${verdict}`, { count: own.length })}
          </Badge>
        ))}
      </p>
      <table className={styles.sheet} aria-label={ordersText('paste.preview')}>
        <tbody>
          {groups
            .flatMap(({ own }) => own)
            .map(({ line, orderNumber, trackingNumber, verdict, remark, order }) => (
              <tr key={line} data-verdict={verdict}>
                <th scope="row">
                  {orderNumber}{' '}
                  <small>
                    {[ordersText('paste.row', { line }), order?.name].filter(Boolean).join(' · ')}
                  </small>
                </th>
                <td>
                  {trackingNumber} <small>{remark}</small>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
    </>
  );
}
