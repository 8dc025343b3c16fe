import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import {
  decisionsAfter,
  isClosing,
  PARCEL_OUTCOMES,
  type ParcelDecision,
  type ParcelOutcome,
} from '@porunai/domain/orders/statuses';
import type { ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { hasPacksToSend, isSentInParts, standingParcels } from '../../../features/orders/parcels';
import { Form } from '../../../ui/forms/form';
import { Button } from '../../../ui/forms/button';
import { SelectField, TextField } from '../../../ui/forms/field';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { useForm, type ValueOf } from '../../../ui/forms/use-form';
import type { OrderProps, OutlineProps } from '../order-props';
import styles from '../orders-page.module.css';
import { parcelText } from './text';
import { useCan } from '../../api/use-can';

export function reportSaved({ order, report }: OutlineProps): Promise<unknown> {
  return report('success', parcelText('saved', { number: order.orderNumber }));
}

export function ReportParcel({ parcelId, ...props }: OutlineProps & { parcelId?: string }): ReactNode {
  const { order } = props;
  const form = useForm();
  const can = useCan();
  if (!can('orders.manage') || !order.mayReportParcel || (order.parcel && !parcelId)) return null;

  async function record(valueOf: ValueOf): Promise<void> {
    const outcome = valueOf('outcome') as ParcelOutcome;
    await call('PUT /api/orders/:id/parcel', { id: order._id, parcelId, outcome, note: valueOf('note') });
    await reportSaved(props);
  }
  return (
    <details className={styles.refund}>
      <summary>{parcelText(order.isCollected ? 'startCollected' : 'start')}</summary>
      <Form form={form} submitLabel={parcelText('record')} onSubmit={record}>
        <SelectField
          label={parcelText('what')}
          name="outcome"
          options={PARCEL_OUTCOMES.map((outcome) => [outcome, parcelText(outcome)])}
        />
        <TextField label={parcelText('note')} {...form.field('note')} />
      </Form>
    </details>
  );
}

function isRefunded({ paidAmount, refundableAmount }: Order): boolean {
  return paidAmount > 0 && refundableAmount === 0;
}

/** What becomes of the stock, and then of the money and the tax documents. */
function consequences(order: Order, decision: ParcelDecision): string {
  const whole = isRefunded(order) ? 'refunded' : order.paidAmount > 0 ? 'paid' : 'unpaid';
  const hasMore = hasPacksToSend(order) || standingParcels(order).filter((one) => !one.decision).length > 1;
  const money = hasMore ? 'part' : whole;
  const amount = formatRupees(order.refundableAmount);
  return `${parcelText(`stock.${decision}`)} ${parcelText(`then.${isClosing(decision) ? money : 'again'}`, { amount })}`;
}

export function SettleParcel(props: OrderProps): ReactNode {
  const { order } = props;
  const { _id: id, parcel } = order;
  const { isBusy, error, run } = useAction();
  if (!parcel) return null;
  const what = parcelText(`was.${parcel.outcome}`);
  if (parcel.closedAs) return <p>{`${what}. ${parcelText(`was.${parcel.closedAs}`)}.`}</p>;

  const at = standingParcels(order).findIndex(
    ({ status, decision }) => status === parcel.outcome && !decision,
  );
  const { _id: parcelId, shippingAddress: to } = standingParcels(order)[at] ?? {};

  function decide(decision: ParcelDecision): void {
    const question = parcelText('confirm', {
      decision: parcelText(`do.${decision}`),
      number: order.orderNumber,
    });
    if (isBusy || !confirm(question)) return;
    run(() =>
      call('POST /api/orders/:id/parcel/decision', { id, parcelId, decision }).then(() => reportSaved(props)),
    );
  }
  const takeBack = (): Promise<unknown> =>
    call('PUT /api/orders/:id/parcel', { id, parcelId, outcome: null }).then(() => reportSaved(props));

  return (
    <div className={styles.parcel}>
      <strong>
        {parcelText(isSentInParts(order) ? 'decideOne' : 'decide', {
          what,
          number: to ? `${parcelId}, ${to.name}` : at + 1,
        })}
      </strong>
      <ul>
        {decisionsAfter(parcel.outcome)
          .filter((decision) => isClosing(decision) || !isRefunded(order))
          .map((decision) => (
            <li key={decision}>
              <Button
                variant="outline"
                aria-describedby={`${id}-${decision}`}
                onClick={() => decide(decision)}
              >
                {parcelText(`do.${decision}`)}
              </Button>
              <p id={`${id}-${decision}`}>{consequences(order, decision)}</p>
            </li>
          ))}
      </ul>
      <ErrorNotice error={error} />
      <Button variant="plain" onClick={() => run(takeBack)}>
        {parcelText('undo')}
      </Button>
    </div>
  );
}
