import { chunksOf } from '@porunai/domain/chunks';
import { groupBy } from '@porunai/domain/group-by';
import { sumOf } from '@porunai/domain/money/tax';
import { inTransaction } from '@porunai/kit/db/database';
import { issues, raiseIssue } from '../issues/issues';
import { firstReferenceAmong, sharesOfPayments } from '../ledger';
import type { SettlementLine } from '../providers/provider';
import { refunds } from '../tables';
import { gatewayRefunds, settlementLines, type SettlementLineRow } from './tables';

const ROWS_AT_ONCE = 200;

function keyOfLine({
  settlement_id,
  type,
  entity_id,
}: Pick<SettlementLineRow, 'settlement_id' | 'type' | 'entity_id'>): string {
  return `${settlement_id} ${type} ${entity_id}`;
}

function rowOf(line: SettlementLine): Omit<SettlementLineRow, 'serial'> {
  const { type, amount, credit, debit, fee, tax } = line;
  return {
    ...{ settlement_id: line.settlementId, entity_id: line.entityId, type, amount, credit, debit, fee, tax },
    ...{ bank_reference: line.bankReference, settled_at: line.settledAt },
  };
}

/** Lists each line that the books don't have at that amount, unless another issue already tells of it. */
async function compareLines(lines: SettlementLine[]): Promise<void> {
  const ids = lines.map(({ entityId }) => entityId);
  const shares = groupBy(await sharesOfPayments(ids), (share) => share.provider_payment_id ?? '');
  const booked = await refunds().whereIn('provider_refund_id', ids);
  const reported = await gatewayRefunds().whereIn('id', ids);
  const listed = await issues()
    .whereIn('subject_id', [...ids, ...lines.flatMap(({ disputeId }) => disputeId ?? [])])
    .pluck('subject_id');
  for (const line of lines) {
    const { entityId: id, type } = line;
    const own = shares.get(id) ?? [];
    const inBooks =
      reported.find((refund) => refund.id === id)?.amount ??
      sumOf([...own, ...booked.filter((row) => row.provider_refund_id === id)], ({ amount }) => amount);
    const isToldOf = listed.includes(line.disputeId ?? '') || (inBooks === 0 && listed.includes(id));
    if (inBooks === line.amount || isToldOf) continue;
    const isOwnKind = type === 'payment' || type === 'refund';
    await raiseIssue({
      key: `settlement ${keyOfLine(rowOf(line))}`,
      kind: isOwnKind ? 'settlement_differs' : line.debit > 0 ? 'settlement_debit' : 'settlement_credit',
      amount: Math.abs(line.amount - inBooks),
      reference: firstReferenceAmong(own),
      ...{ subject_id: line.settlementId, provider_payment_id: id, created_at: line.settledAt },
    });
  }
}

/** Keeps the lines for the accountant. Those of the shop's own time are compared with the books. */
export async function bookSettlementLines(all: SettlementLine[], startsAt: Date): Promise<void> {
  const distinct = [...new Map(all.map((line) => [keyOfLine(rowOf(line)), line])).values()];
  for (const lines of chunksOf(distinct, ROWS_AT_ONCE)) {
    await inTransaction(async () => {
      await settlementLines()
        .insert(lines.map(rowOf))
        .onConflict(['settlement_id', 'entity_id', 'type'])
        .merge(['bank_reference']);
      await compareLines(lines.filter((line) => (line.createdAt ?? line.settledAt) >= startsAt));
    });
  }
}
