import type { UnknownPacks } from '@porunai/domain/api/orders/orders';
import { formatRupees } from '@porunai/domain/money/paise';
import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { TextField } from '../../../ui/forms/field';
import type { Line } from '../draft';
import { PackFinder, stockText } from './pack-finder';
import styles from '../new-order.module.css';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';

function lineError({ sku }: Line, at: number, { quote, quoteError, form }: NewOrder): string | undefined {
  const { code, details } = quoteError?.failure ?? {};
  if (code === 'UNKNOWN_PACK' && (details as UnknownPacks).some((pack) => pack.sku === sku))
    return newOrderText('packs.gone');
  const item = quote?.items.find((one) => one.sku === sku);
  if (item && !item.madeToOrder && item.quantity > item.available)
    return item.available > 0
      ? newOrderText('packs.short', { count: item.available })
      : newOrderText('packs.soldOut');
  return form.errorOf(`items.${at}.quantity`);
}

/** Choosing a pack leads to its quantity, and Enter there leads back for the next pack. */
export function PackLines({ newOrder }: { newOrder: NewOrder }): ReactNode {
  const { draft, change, quote } = newOrder;
  const { lines } = draft;
  const finder = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);

  function add({ sku, name }: Pick<Line, 'sku' | 'name'>): void {
    const at = lines.findIndex((line) => line.sku === sku);
    if (at < 0) flushSync(() => change({ lines: [...lines, { sku, name, quantity: '1' }] }));
    list.current?.querySelectorAll('input')[at < 0 ? lines.length : at]?.focus();
  }

  function row(line: Line, at: number): ReactNode {
    const item = quote?.items.find(({ sku }) => sku === line.sku);
    const error = lineError(line, at, newOrder);
    const setQuantity = (typed: string): void =>
      change({ lines: lines.with(at, { ...line, quantity: typed.replace(/\D/g, '') }) });
    return (
      <li key={line.sku}>
        <TextField
          label={newOrderText('packs.quantity', { name: line.name })}
          hideLabel
          inputMode="numeric"
          maxLength={6}
          aria-invalid={Boolean(error)}
          value={line.quantity}
          onChange={(event) => setQuantity(event.target.value)}
          onFocus={(event) => event.target.select()}
          onKeyDown={(event) => event.key === 'Enter' && finder.current?.focus()}
        />
        <p>
          {line.name}{' '}
          <small data-warns={Boolean(error)}>
            {error ??
              (item &&
                `${newOrderText('packs.each', { price: formatRupees(item.price) })} · ${stockText(item.available, item.madeToOrder)}`)}
          </small>
        </p>
        <button
          type="button"
          aria-label={newOrderText('packs.remove', { name: line.name })}
          onClick={() => {
            change({ lines: lines.filter((one) => one !== line) });
            finder.current?.focus();
          }}
        >
          <X size={18} />
        </button>
      </li>
    );
  }

  return (
    <section className="card stack">
      <h2 className="unseen">{newOrderText('packs.title')}</h2>
      <ul ref={list} className={styles.lines} hidden={lines.length === 0}>
        {lines.map(row)}
      </ul>
      <PackFinder
        box={finder}
        error={lines.length === 0 ? newOrder.form.errorOf('items') : undefined}
        onPick={add}
      />
    </section>
  );
}
