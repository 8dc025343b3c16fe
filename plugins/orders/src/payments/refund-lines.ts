import type { NamedGoods } from '@porunai/domain/money/credit-notes';
import type { Paise } from '@porunai/domain/money/paise';
import { packName } from '@porunai/domain/catalogue/pack';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { shareOut, sumOf } from '@porunai/domain/money/tax';
import { tableOf } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { lines, type LineRow } from '../tables';

/** Which goods a refund was for, and how much of it went on them. */
export interface RefundLineRow {
  refund_id: string;
  line_id: number;
  quantity: number;
  amount: Paise;
}

export type RequestedLines = { sku: string; quantity: number }[];
/** `worth` is what those packs cost, less anything already refunded on them. */
export type ChosenLines = { line: LineRow; quantity: number; worth: Paise }[];

const refundLines = tableOf<RefundLineRow>('order_refund_lines');

export async function refundLinesOf(orderIds: string[]): Promise<RefundLineRow[]> {
  return refundLines().whereIn('line_id', lines().select('id').whereIn('order_id', orderIds));
}

function refundedOn(line: LineRow, rows: RefundLineRow[]): Paise {
  return sumOf(rows, (row) => (row.line_id === line.id ? row.amount : 0));
}

/** A pack counts once its whole price has gone back, so ₹20 off a dented tin doesn't use the tin up. */
export function packsRefunded(line: LineRow, rows: RefundLineRow[]): number {
  return Math.floor(refundedOn(line, rows) / line.price);
}

function quantityOf(sku: string, wanted: RequestedLines): number {
  return sumOf(wanted, (one) => (one.sku === sku ? one.quantity : 0));
}

export async function chooseLines(orderId: string, wanted: RequestedLines): Promise<ChosenLines> {
  const own = await lines().where({ order_id: orderId });
  const earlier = await refundLinesOf([orderId]);
  return [...new Set(wanted.map(({ sku }) => sku))].map((sku) => {
    const line = own.find((one) => one.sku === sku);
    if (!line) throw new ApiError(400, 'UNKNOWN_PACK', formatMessage('refund.lineUnknown', { sku }));
    const [quantity, most] = [quantityOf(sku, wanted), line.quantity - packsRefunded(line, earlier)];
    if (quantity > most) {
      const name = packName(line.name, line.pack);
      throw new ApiError(409, 'REFUND_TOO_LARGE', formatMessage('refund.lineTooMany', { name, most }));
    }
    const left = line.price * line.quantity - refundedOn(line, earlier);
    return { line, quantity, worth: Math.min(line.price * quantity, left) };
  });
}

/** The chosen packs take as much of the amount as they are worth. */
export async function recordLines(refundId: string, chosen: ChosenLines, amount: Paise): Promise<void> {
  if (chosen.length === 0) return;
  const worths = chosen.map(({ worth }) => worth);
  const shares = shareOut(Math.min(amount, sumOf(worths, Number)), worths);
  await refundLines().insert(
    chosen.map(({ line, quantity }, at) => ({
      refund_id: refundId,
      line_id: line.id,
      quantity,
      amount: shares[at] ?? 0,
    })),
  );
}

async function namedBy(
  refundId: string,
): Promise<(RequestedLines[number] & { amount: Paise; price: Paise })[]> {
  return refundLines()
    .join('order_lines', 'order_lines.id', 'line_id')
    .where({ refund_id: refundId })
    .select('sku', 'price', 'amount', 'order_refund_lines.quantity');
}

export async function hasLines(refundId: string, wanted: RequestedLines): Promise<boolean> {
  const named = await namedBy(refundId);
  return [...named, ...wanted].every(({ sku }) => quantityOf(sku, named) === quantityOf(sku, wanted));
}

export async function goodsOfRefund(refundId: string): Promise<NamedGoods[]> {
  const named = await namedBy(refundId);
  return named.map(({ sku, amount, price }) => ({ sku, amount, quantity: Math.floor(amount / price) }));
}
