import type { Ledger } from '../ledger';
import type { GatewayReport } from '../providers/provider';
import { bookDispute } from './disputes';
import { bookPayment } from './payments';
import { bookRefund } from './refunds';

/** Payments go first, since the rest is about them. One item that fails doesn't stop the others. */
export async function bookReport(report: GatewayReport, ledger: Ledger, isCurrent = true): Promise<void> {
  const { payments = [], refunds = [], disputes = [] } = report;
  // The gateway gives back an authorisation that nobody captured. That was never the shop's money.
  const uncaptured = payments.filter(({ status }) => status !== 'captured').map(({ id }) => id);
  const steps = [
    ...payments.map((payment) => () => bookPayment(payment, ledger)),
    ...refunds
      .filter(({ paymentId }) => !uncaptured.includes(paymentId))
      .map((refund) => () => bookRefund(refund, ledger)),
    ...disputes.map((dispute) => () => bookDispute(dispute, ledger, isCurrent)),
  ];
  const failures: unknown[] = [];
  for (const step of steps) await step().catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
