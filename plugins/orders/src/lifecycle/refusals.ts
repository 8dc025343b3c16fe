import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise } from '@porunai/domain/money/paise';
import { transition, type OrderEvent } from '@porunai/domain/orders/lifecycle';
import type { Refusal, Step } from '@porunai/domain/orders/step';
import { spreadOverLines, type LineQuantity } from '@porunai/domain/orders/units';
import type { Line } from '@porunai/domain/orders/state';
import { ApiError } from '@porunai/kit/http/errors';
import { lineNameWithFilling } from '../queries/line-names';
import { lineRowOf, type LoadedOrder } from './load';

/** Any other is 409 ORDER_CLOSED. */
const CODES: Partial<Record<Refusal['refusal'], [400 | 404 | 409, string]>> = {
  'refund.tooMuch': [409, 'REFUND_TOO_LARGE'],
  'refund.lineTooMany': [409, 'REFUND_TOO_LARGE'],
  'refund.beforeInvoice': [409, 'NO_INVOICE'],
  'parcel.tooMany': [409, 'PARCEL_TOO_LARGE'],
  'parcel.unknown': [404, 'NOT_FOUND'],
  'change.notOnSale': [400, 'UNKNOWN_PACK'],
  'change.sent': [409, 'ALREADY_SENT'],
  'change.belowCredits': [409, 'ALREADY_REFUNDED'],
  'change.discountFixed': [409, 'ALREADY_INVOICED'],
  'recipient.tooMany': [400, 'OVER_LIMIT'],
  'discount.tooLarge': [400, 'INVALID'],
};

/** The step that the lifecycle takes on an event. Its refusal becomes the answer. */
export function stepFor(loaded: LoadedOrder, event: OrderEvent): Required<Step> {
  const step = transition(loaded.state, event);
  if (!('refusal' in step)) return step;
  const { refusal, lineId, sku = '', most = 0 } = step;
  const facts = lineId
    ? { name: lineNameWithFilling(lineRowOf(loaded, lineId)), most }
    : { name: '', most: formatPaise(most) };
  const [status, code] = CODES[refusal] ?? [409, 'ORDER_CLOSED'];
  throw new ApiError(status, code, formatMessage(refusal, { ...facts, sku, status: loaded.state.status }));
}

/** Finds the lines of packs that a request names by SKU or by id. `limitOf` is how many a line has to give. */
export function unitsNamed<Named extends { sku?: string; lineId?: string; quantity: number }>(
  { state }: LoadedOrder,
  named: Named[],
  limitOf: (line: Line) => number,
): (Named & LineQuantity)[] {
  const taken = new Map<string, number>();
  return named.flatMap((one) => {
    const units = spreadOverLines(state.lines, one, (line) => limitOf(line) - (taken.get(line.id) ?? 0));
    if (units.length === 0)
      throw new ApiError(
        400,
        'UNKNOWN_PACK',
        formatMessage('order.lineUnknown', { sku: one.lineId ?? one.sku ?? '' }),
      );
    for (const { lineId, quantity } of units) taken.set(lineId, quantity + (taken.get(lineId) ?? 0));
    return units.map((part) => ({ ...one, ...part }));
  });
}
