import { formatPaise } from '@porunai/domain/money/paise';
import { catchUp } from '@porunai/kit/changes/change-log';
import { forUpdate } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { bookReport, refundIdsWithKey, type GatewayReport, type Ledger } from '@porunai/payments/service';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, SYSTEM } from '../lifecycle/history';
import { notify } from '../notifications/notify';
import { orders } from '../tables';
import { mailNewIssues } from './issue-mail';
import { receive } from './payments';

/** What the gateway's money does to orders. */
export const ledger: Ledger = {
  async lock(ids) {
    if (ids.length > 0) await forUpdate(orders().whereIn('id', ids).orderBy('serial')).select('id');
  },

  async receive(payment) {
    await changeOrder(payment.reference, (locked) => receive(locked, payment, { actor: SYSTEM }));
  },

  async startRefund({ id: paymentId, reference }, amount, reason) {
    const refund = { key: newId(), paymentId };
    await changeOrder(reference, (locked) =>
      applyEvent(locked, { type: 'adminRefunds', amount, units: [] }, { actor: SYSTEM, reason, refund }),
    );
    return (await refundIdsWithKey(reference, refund.key))[0] as string;
  },

  async changeRefund(reference, work) {
    await changeOrder(reference, async (locked) => {
      const { outcome, amount } = await work();
      if (outcome !== 'failed')
        return applyEvent(
          locked,
          { type: outcome === 'paid' ? 'refundIsPaid' : 'refundIsReturned', amount },
          { actor: SYSTEM },
        );
      await recordHistory(locked.order, SYSTEM, 'refund_failed', formatPaise(amount));
      return notify(locked, 'refundRefused', { actor: SYSTEM, amount });
    });
  },
};

/** `isCurrent` is false for a webhook, which may be hours old. */
export async function applyGatewayReport(report: GatewayReport, isCurrent = true): Promise<void> {
  if (Object.values(report).every((items) => items.length === 0)) return;
  // A late payment is checked against the catalogue and the settings.
  await catchUp();
  await bookReport(report, ledger, isCurrent);
  await mailNewIssues();
}
