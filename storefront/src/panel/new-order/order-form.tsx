import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../ui/forms/button';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { RefusalWarning } from '../orders/order-tags';
import footer from '../ui/foot-bar.module.css';
import { panelText } from '../ui/text';
import { BuyerFields } from './fields/buyer-fields';
import { DeliveryFields } from './fields/delivery-fields';
import { MoreFields } from './fields/more-fields';
import { PackLines } from './fields/pack-lines';
import { PaymentFields } from './fields/payment-fields';
import styles from './new-order.module.css';
import { newOrderText } from './text';
import { useNewOrder, type NewOrder } from './use-new-order';
import { useKnownBuyer } from './use-known-buyer';

function SubmitError({ newOrder: { form, quoteError, change, place } }: { newOrder: NewOrder }): ReactNode {
  const { error } = form;
  if (error?.failure?.code !== 'KEY_REUSED') {
    const message = error?.status === 0 ? newOrderText('lost') : (error ?? quoteError)?.message;
    return message && <Notice kind="error">{message}</Notice>;
  }
  function placeAnother(): void {
    change({ key: '' });
    form.run(place);
  }
  return (
    <>
      <Notice kind="error">{newOrderText('reused')}</Notice>
      <ButtonLink variant="plain" to="/adminorders">
        {newOrderText('reusedSee')}
      </ButtonLink>
      <Button variant="plain" onClick={placeAnother}>
        {newOrderText('reusedAgain')}
      </Button>
    </>
  );
}

export function OrderForm({ onPlaced }: { onPlaced(order: Order): void }): ReactNode {
  const newOrder = useNewOrder(onPlaced);
  const { draft, form, quote } = newOrder;
  const known = useKnownBuyer(newOrder);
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
    if (isMeant) form.run(newOrder.place);
  }

  return (
    <>
      <PageHead title={panelText('newOrder.title')}>
        <Button variant="plain" onClick={() => confirm(newOrderText('clearConfirm')) && newOrder.clear()}>
          {newOrderText('clear')}
        </Button>
      </PageHead>
      <form
        ref={form.ref}
        className={`stack ${styles.form}`}
        noValidate
        autoComplete="off"
        onKeyDown={onKeyDown}
        onChange={form.clearError}
        onSubmit={form.handleSubmit(newOrder.place)}
      >
        <div className={styles.steps}>
          <div className="stack">
            <BuyerFields newOrder={newOrder} isKnown={Boolean(known?.buyer)} />
            <RefusalWarning count={known?.refusedParcels} />
            <PackLines newOrder={newOrder} />
          </div>
          <DeliveryFields {...{ newOrder, known }} />
          <div className="stack">
            <PaymentFields newOrder={newOrder} />
            <MoreFields newOrder={newOrder} />
          </div>
        </div>
        <div className={footer.bar}>
          <SubmitError newOrder={newOrder} />
          <p className={`quiet ${styles.keys}`}>{newOrderText('keys')}</p>
          <Button type="submit" aria-disabled={form.isBusy}>
            {quote ? newOrderText('placeFor', { total: formatRupees(quote.total) }) : newOrderText('place')}
          </Button>
        </div>
      </form>
    </>
  );
}
