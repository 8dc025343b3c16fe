import { useRef, useState, type ReactNode } from 'react';
import { useQueryParams } from '../../browser/use-query-params';
import { TextField } from '../../ui/forms/field';
import layout from '../../ui/forms/form-layout.module.css';
import { PageHead } from '../../ui/layout/page-head';
import { DiscountFields } from '../packs/discount-fields';
import { PackFinder } from '../packs/pack-finder';
import { ScanBox } from '../scanning/scan-box';
import { Checkbox } from '../ui/checkbox';
import styles from './counter.module.css';
import { LastSale } from './last-sale';
import { PaymentForm } from './payment-form';
import { addPack, changeSale } from './sale';
import { SaleLines } from './sale-lines';
import { counterText } from './text';
import { useCounter, type Counter } from './use-counter';

function MoreFields({ counter }: { counter: Counter }): ReactNode {
  const { sale, errorOf } = counter;
  return (
    <details className={styles.more}>
      <summary>{counterText('more')}</summary>
      <div className="stack">
        <DiscountFields typed={sale} form={counter} onChange={changeSale} />
        <div className={layout.fields}>
          {(['name', 'phone'] as const).map((part) => (
            <TextField
              key={part}
              label={counterText(`buyer.${part}`)}
              type={part === 'phone' ? 'tel' : 'text'}
              autoComplete="off"
              value={sale[part]}
              error={errorOf(`buyer.${part}`)}
              onChange={({ target }) => changeSale({ [part]: target.value })}
            />
          ))}
        </div>
        <Checkbox checked={sale.isTamil} onChange={(isTamil) => changeSale({ isTamil })}>
          {counterText('buyer.tamil')}
        </Checkbox>
      </div>
    </details>
  );
}

export default function CounterPage(): ReactNode {
  const [sold, setSold] = useState<string>();
  // The day's close leads here to print a receipt again.
  const asked = useQueryParams().query.get('receipt');
  const counter = useCounter(setSold);
  const finder = useRef<HTMLInputElement>(null);
  const { sale, scans } = counter;
  const [last, hasPacks] = [sold ?? asked, sale.lines.length > 0];
  return (
    <>
      <PageHead title={counterText('title')} />
      <div className={styles.columns}>
        <div className="stack">
          <ScanBox label={counterText('scan')} scans={scans} onCode={counter.scan} />
          <PackFinder
            box={finder}
            error={undefined}
            onPick={(pack, count) => scans.add(async () => addPack(pack, count ?? 1))}
          />
          {hasPacks && (
            <fieldset className="card stack" disabled={Boolean(sale.sent)}>
              <SaleLines counter={counter} />
              <MoreFields counter={counter} />
            </fieldset>
          )}
        </div>
        <div className="stack">
          {hasPacks && (
            <fieldset disabled={Boolean(sale.sent)}>
              <PaymentForm counter={counter} />
            </fieldset>
          )}
          {last && <LastSale key={last} id={last} isNew={last === sold} isBehind={hasPacks} />}
        </div>
      </div>
    </>
  );
}
