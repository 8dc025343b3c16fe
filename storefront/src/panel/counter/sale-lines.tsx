import type { UnknownPacks } from '@porunai/domain/api/orders/quotes';
import { MAX_LIMIT } from '@porunai/domain/catalogue/pack';
import { formatRupees } from '@porunai/domain/money/paise';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { lineKey } from '@porunai/domain/orders/cart';
import { Stepper } from '../../ui/forms/stepper';
import { packsText } from '../packs/text';
import styles from './counter.module.css';
import { changeSale, isShort } from './sale';
import type { Counter } from './use-counter';

export function SaleLines({ counter: { sale, quote, quoteError } }: { counter: Counter }): ReactNode {
  const { lines } = sale;
  const { code, details } = quoteError?.failure ?? {};
  const gone = code === 'UNKNOWN_PACK' ? (details as UnknownPacks) : [];
  return (
    <ul className={styles.lines}>
      {lines.map((line, at) => {
        const { name, quantity } = line;
        const priced = quote?.items.find((item) => lineKey(item) === lineKey(line));
        return (
          <li key={lineKey(line)}>
            <p>
              <strong>{name}</strong>
              {priced && <small>{packsText('packs.each', { price: formatRupees(priced.price) })}</small>}
              {priced && isShort(priced) && (
                <small data-warns>{packsText('packs.short', { count: priced.available })}</small>
              )}
              {gone.some(({ index }) => index === at) && <small data-warns>{packsText('packs.gone')}</small>}
            </p>
            <Stepper
              name={name}
              value={quantity}
              max={MAX_LIMIT}
              onChange={(count) => changeSale({ lines: lines.with(at, { ...line, quantity: count }) })}
            />
            <strong className="figure">{priced && formatRupees(priced.lineTotal)}</strong>
            <button
              type="button"
              aria-label={packsText('packs.remove', { name })}
              onClick={() => changeSale({ lines: lines.toSpliced(at, 1) })}
            >
              <X size={18} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
