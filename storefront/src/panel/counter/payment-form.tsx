import { formatPaise, formatRupees, toPaise } from '@porunai/domain/money/paise';
import { upiLink } from '@porunai/domain/money/upi';
import type { ReactNode } from 'react';
import { usePrivateQuery } from '../../api/use-call';
import { BillTotals } from '../../ui/display/bill';
import { QrCode } from '../../ui/display/qr-code';
import { StillNotice } from '../../ui/feedback/notice';
import { Button } from '../../ui/forms/button';
import { Choice, Choices } from '../../ui/forms/choice';
import { TextField } from '../../ui/forms/field';
import styles from './counter.module.css';
import { changeDue, changeSale, isShort } from './sale';
import { counterText } from './text';
import type { Counter } from './use-counter';

const METHODS = ['cash', 'upi'] as const;

interface Props {
  counter: Counter;
  total: number;
}

function CashFields({ counter: { sale }, total }: Props): ReactNode {
  const change = changeDue(sale, total);
  return (
    <>
      <TextField
        label={counterText('tendered')}
        hint={counterText('tendered.hint')}
        error={change === undefined ? counterText('tendered.invalid') : undefined}
        inputMode="decimal"
        value={sale.tendered}
        onChange={({ target }) => changeSale({ tendered: target.value })}
      />
      {change !== undefined && sale.tendered && (
        <output className={styles.change} data-warns={change < 0 || undefined}>
          {counterText(change < 0 ? 'short' : 'change', { amount: formatPaise(Math.abs(change)) })}
        </output>
      )}
    </>
  );
}

function UpiFields({ counter: { sale, quote, errorOf, isSettled }, total }: Props): ReactNode {
  const upi = usePrivateQuery('GET /api/counter', {}).data?.upi;
  // The buyer would pay for a sale that is then refused.
  if (quote?.items.some(isShort)) return <StillNotice kind="error">{counterText('upi.short')}</StillNotice>;
  return (
    <>
      {upi && (
        <div className={styles.code} aria-busy={!isSettled}>
          <QrCode
            text={upiLink({ ...upi, amount: toPaise(total) })}
            label={counterText('upi.code', { amount: formatRupees(total) })}
          />
        </div>
      )}
      {upi === null && <p className="quiet">{counterText('upi.noAddress')}</p>}
      <p>{counterText('upi.check')}</p>
      <TextField
        label={counterText('upi.reference')}
        value={sale.reference}
        error={errorOf('reference')}
        onChange={({ target }) => changeSale({ reference: target.value })}
        // A pack that is scanned into this field must not finish the sale.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
    </>
  );
}

export function PaymentForm({ counter }: { counter: Counter }): ReactNode {
  const { sale, quote, quoteError, isSettled } = counter;
  const isCovered = quote && (sale.method === 'upi' || (changeDue(sale, quote.total) ?? -1) >= 0);
  const Fields = sale.method === 'cash' ? CashFields : UpiFields;
  return (
    <form
      className="card stack"
      autoComplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        if (isCovered && isSettled) counter.take(quote.total);
      }}
    >
      {quoteError && <StillNotice kind="error">{quoteError.message}</StillNotice>}
      {quote && (
        <>
          <BillTotals of={{ ...quote, isCollected: true }} />
          <Choices legend={counterText('method')}>
            {METHODS.map((method) => (
              <Choice
                key={method}
                name="method"
                checked={sale.method === method}
                onChange={() => changeSale({ method })}
              >
                {counterText(`method.${method}`)}
              </Choice>
            ))}
          </Choices>
          <Fields counter={counter} total={quote.total} />
          <Button type="submit" aria-disabled={!isCovered || !isSettled}>
            {counterText(`take.${sale.method}`, { amount: formatRupees(quote.total) })}
          </Button>
        </>
      )}
      <Button variant="plain" onClick={counter.clear}>
        {counterText('clear')}
      </Button>
    </form>
  );
}
