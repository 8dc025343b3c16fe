import type { OrderBrief } from '@porunai/domain/api/orders/fulfilment';
import {
  confirmationFor,
  hasLeftTheShop,
  type Confirmation,
  type OrderStatus,
} from '@porunai/domain/orders/statuses';
import { permissionForStatus, permissionToSet } from '@porunai/domain/staff/status-permissions';
import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { statusOptions } from '../../../features/orders/order-display';
import { t } from '../../../text/t';
import { Button } from '../../../ui/forms/button';
import { SelectField } from '../../../ui/forms/field';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { Dialog } from '../../ui/dialogs/dialog';
import styles from './dialogs.module.css';
import { afterShipping } from './documents';
import { inBatches, type Report } from './report';
import { orderCount } from '../text';
import { Checkbox } from '../../ui/checkbox';
import { bulkText } from './text';
import { useCan } from '../../api/use-can';

type Question = Confirmation | 'reopening';

function questionAbout(order: OrderBrief, to: OrderStatus): Question | null {
  const confirmation = confirmationFor(order, to);
  return confirmation && order.status === 'cancelled' ? 'reopening' : confirmation;
}

const numbersOf = (orders: OrderBrief[]): string => orders.map(({ orderNumber }) => orderNumber).join(', ');

interface Props {
  orders: OrderBrief[];
  finish(report: Report): Promise<void>;
  onClose(): void;
}

/** An order that needs asking about is left as it is, unless its question is ticked. */
export function StatusDialog({ orders: selected, finish, onClose }: Props): ReactNode {
  // What the admin reads here is what is sent, however the list behind changes meanwhile.
  const [orders] = useState(selected);
  const [status, setStatus] = useState<OrderStatus>(
    orders.every((one) => one.status === 'shipped') ? 'delivered' : 'shipped',
  );
  const [agreed, setAgreed] = useState<Question[]>([]);
  const { isBusy, error, run } = useAction();
  const can = useCan();

  const named = { status: t(`status.${status}`) };
  const moving = orders.filter((order) => order.status !== status);
  const permitted = moving.filter((order) => can(permissionToSet(order, status)));
  const refused = moving.filter((order) => !permitted.includes(order));
  const questions = [...new Set(permitted.flatMap((order) => questionAbout(order, status) ?? []))];
  const included = permitted.filter((order) => [null, ...agreed].includes(questionAbout(order, status)));
  const stale = hasLeftTheShop(status) ? included.filter((order) => order.isLabelStale) : [];

  async function submit(): Promise<void> {
    const entries = included.map((order) => ({
      id: order._id,
      expectedStatus: order.status,
      isConfirmed: confirmationFor(order, status) !== null,
    }));
    const { done, failures, warnings } = await inBatches(entries, (batch) =>
      call('POST /api/fulfilment/status', { status, orders: batch }),
    );
    await finish({
      success:
        done.length > 0 ? bulkText('status.done', { orders: orderCount(done.length), ...named }) : undefined,
      error:
        failures.length > 0 ? bulkText('status.failed', { orders: orderCount(failures.length) }) : undefined,
      leftOut: failures,
      warnings,
      changed: done,
      isLastStep: true,
      next: status === 'shipped' && can('orders.readAmounts') ? afterShipping(done) : undefined,
    });
  }

  const footer = (
    <Button disabled={included.length === 0} aria-disabled={isBusy} onClick={() => run(submit)}>
      {bulkText('status.submit', { orders: orderCount(included.length), ...named })}
    </Button>
  );
  return (
    <Dialog title={bulkText('status.title')} {...{ footer, onClose }}>
      <SelectField
        label={bulkText('status.label', { orders: orderCount(orders.length) })}
        value={status}
        options={statusOptions().filter(([one]) => can(permissionForStatus(one)))}
        onChange={(event) => {
          setStatus(event.target.value as OrderStatus);
          setAgreed([]);
        }}
      />
      {moving.length < orders.length && (
        <p className="quiet">
          {bulkText('status.already', { orders: orderCount(orders.length - moving.length), ...named })}
        </p>
      )}
      {questions.map((question) => {
        const affected = permitted.filter((order) => questionAbout(order, status) === question);
        return (
          <div key={question} className={styles.warning}>
            <Checkbox
              checked={agreed.includes(question)}
              onChange={(checked) =>
                setAgreed(checked ? [...agreed, question] : agreed.filter((one) => one !== question))
              }
            >
              {bulkText(`confirm.${question}`, { orders: orderCount(affected.length), ...named })}
            </Checkbox>
            <p className={styles.numbers}>{numbersOf(affected)}</p>
          </div>
        );
      })}
      {refused.length > 0 && (
        <Notice kind="info">{bulkText('status.refused', { numbers: numbersOf(refused) })}</Notice>
      )}
      {stale.length > 0 && (
        <Notice kind="info">{bulkText('status.stale', { numbers: numbersOf(stale) })}</Notice>
      )}
      <ErrorNotice error={error} />
    </Dialog>
  );
}
