import { formatRupees } from '@porunai/domain/money/paise';
import { Printer } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import useSWR from 'swr';
import { call } from '../../api/client';
import { stored } from '../../browser/storage';
import { QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { Checkbox } from '../ui/checkbox';
import styles from './counter.module.css';
import { Receipt } from './receipt';
import { counterText } from './text';

/** Of this device, which has a printer or hasn't. */
const printsAlways = stored('localStorage', 'printsReceipts', Boolean);

/** A font that nothing on the screen uses has not been fetched, and its letters would be missing on paper. */
async function printReceipt(): Promise<void> {
  const { fontFamily } = getComputedStyle(document.body);
  await Promise.allSettled(
    [400, 600].map((weight) => document.fonts.load(`${weight} 1em ${fontFamily}`, 'a×₹அ')),
  );
  window.print();
}

interface Props {
  id: string;
  /** It has just been made on this page. */
  isNew: boolean;
  /** The next sale has begun, and its change must not be mistaken for this one's. */
  isBehind: boolean;
}

export function LastSale({ id, isNew, isBehind }: Props): ReactNode {
  const sale = useSWR(['till receipt', id], () => call('GET /api/orders/:id/till-receipt', { id }));
  const isDue = useRef(printsAlways.get());
  const isAlways = printsAlways.use();
  const { data } = sale;
  useEffect(() => {
    if (!data || !isNew || !isDue.current) return;
    isDue.current = false;
    void printReceipt();
  }, [data, isNew]);

  if (!data) return <QueryFallback query={sale} />;
  const { change, total, orderNumber: number } = data;
  return (
    <section className={`card ${styles.last}`}>
      <div role="status">
        <p>{counterText('last', { number, amount: formatRupees(total) })}</p>
        {change ? (
          <p className={isBehind ? undefined : styles.change}>
            {counterText('change', { amount: formatRupees(change) })}
          </p>
        ) : null}
      </div>
      <Button variant="outline" onClick={printReceipt}>
        <Printer size={18} />
        {counterText('print')}
      </Button>
      <Checkbox checked={isAlways} onChange={(isOn) => printsAlways.set(isOn ? 'yes' : null)}>
        {counterText('printAlways')}
      </Checkbox>
      <Receipt receipt={data.receipt} />
    </section>
  );
}
