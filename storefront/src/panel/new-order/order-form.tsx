import type { Order } from '@porunai/domain/api/orders/orders';
import { formatRupees } from '@porunai/domain/money/paise';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../ui/forms/button';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import foot from '../ui/foot-bar.module.css';
import { panelText } from '../ui/text';
import { BuyerFields } from './fields/buyer-fields';
import { DeliveryFields } from './fields/delivery-fields';
import { MoreFields } from './fields/more-fields';
import { PackLines } from './fields/pack-lines';
import { PaymentFields } from './fields/payment-fields';
import styles from './new-order.module.css';
import { takingText } from './text';
import { useEntry, type Entry } from './use-new-order';
import { useKnownBuyer } from './use-known-buyer';

function Trouble({ entry: { form, quoteError, change, place } }: { entry: Entry }): ReactNode {
  const { error } = form;
  if (error?.failure?.code !== 'KEY_REUSED') {
    const message = error?.status === 0 ? takingText('lost') : (error ?? quoteError)?.message;
    return message && <Notice kind="error">{message}</Notice>;
  }
  function placeAnother(): void {
    change({ key: '' });
    form.run(place);
  }
  return (
    <>
      <Notice kind="error">{takingText('reused')}</Notice>
      <ButtonLink look="plain" to="/adminorders">
        {takingText('reusedSee')}
      </ButtonLink>
      <Button look="plain" onClick={placeAnother}>
        {takingText('reusedAgain')}
      </Button>
    </>
  );
}

export function OrderForm({ onPlaced }: { onPlaced(order: Order): void }): ReactNode {
  const entry = useEntry(onPlaced);
  const { draft, form, quote } = entry;
  const known = useKnownBuyer(entry);
  const first = useRef(draft.channel === 'counter' ? 'pack' : 'phone');

  useEffect(() => {
    // After the shell has given the focus to the new page.
    const frame = requestAnimationFrame(() =>
      form.ref.current?.querySelector<HTMLElement>(`[name="${first.current}"]`)?.focus(),
    );
    return () => cancelAnimationFrame(frame);
  }, [form.ref]);
  // Every section with an error opens, not only the one that takes the focus.
  useEffect(() => {
    for (const section of form.ref.current?.querySelectorAll('details') ?? [])
      if (form.error && section.querySelector('[aria-invalid="true"]')) section.open = true;
  }, [form.error, form.ref]);

  /** A stray Enter must not take stock and issue an invoice. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    const isMeant = event.ctrlKey || event.metaKey;
    if (isMeant || event.target instanceof HTMLInputElement) event.preventDefault();
    if (isMeant) form.run(entry.place);
  }

  return (
    <>
      <PageHead title={panelText('newOrder.title')}>
        <Button look="plain" onClick={() => confirm(takingText('clearConfirm')) && entry.clear()}>
          {takingText('clear')}
        </Button>
      </PageHead>
      <form
        ref={form.ref}
        className={`stack ${styles.form}`}
        noValidate
        autoComplete="off"
        onKeyDown={onKeyDown}
        onChange={form.clearError}
        onSubmit={form.handleSubmit(entry.place)}
      >
        <div className={styles.steps}>
          <div className="stack">
            <BuyerFields entry={entry} isKnown={Boolean(known?.buyer)} />
            <PackLines entry={entry} />
          </div>
          <DeliveryFields {...{ entry, known }} />
          <div className="stack">
            <PaymentFields entry={entry} />
            <MoreFields entry={entry} />
          </div>
        </div>
        <div className={foot.bar}>
          <Trouble entry={entry} />
          <p className={`quiet ${styles.keys}`}>{takingText('keys')}</p>
          <Button type="submit" aria-disabled={form.isBusy}>
            {quote ? takingText('placeFor', { total: formatRupees(quote.total) }) : takingText('place')}
          </Button>
        </div>
      </form>
    </>
  );
}
