import { findPackOnSale, skusWithCode } from '@porunai/catalogue/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { toRupees } from '@porunai/domain/money/paise';
import { tillReceiptOf } from '@porunai/invoices/service';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { retryInvoices } from '../invoicing/late-invoices';
import { asStaff } from '../lifecycle/history';
import { hashOf, idempotencyKeyIn } from '../lifecycle/idempotency';
import { manualDraft, type Draft } from '../placing/drafts';
import { placeOrder } from '../placing/place-order';
import { findOrder } from '../queries/orders';
import { serveOrder } from '../queries/views';
import { closeDay } from './day-close';
import { serveDay } from './day-view';
import { takings } from './tables';

function saleDraft(sale: CheckedInput<'POST /api/counter/sales'>, key: string | null): Draft {
  const { method, tendered, reference, ...order } = sale;
  return {
    ...manualDraft({ ...order, channel: 'counter', isHandedOver: true }, key),
    requestHash: hashOf(sale),
    received: method === 'cash' ? { method, tendered: tendered ?? order.totalAmount } : { method, reference },
  };
}

export const counterRoutes: Route[] = [
  route('GET /api/counter', () => {
    const { upiAddress: address, legalName, shopName } = settings();
    return { upi: address ? { address, payee: legalName || shopName } : null };
  }),

  route('GET /api/counter/pack', async ({ input: { code } }) => {
    const pack = [code, ...(await skusWithCode(code))].map((sku) => findPackOnSale({ sku })).find(Boolean);
    if (!pack) throw new ApiError(404, 'NOT_FOUND', formatMessage('counter.noPack', { code }));
    const name = packName(pack.name, legiblePack(pack.label));
    if (pack.boxFault === 'unfilled')
      throw new ApiError(409, 'BOX_UNFILLED', formatMessage('counter.unfilled', { name }));
    return { sku: pack.sku, name };
  }),

  route('POST /api/counter/sales', async ({ input, caller, header }) => {
    const { order } = await placeOrder(saleDraft(input, idempotencyKeyIn(header)), asStaff(caller));
    return { order: await serveOrder(order, caller) };
  }),

  route('GET /api/orders/:id/till-receipt', async ({ input, caller }) => {
    const { id, number, total } = await findOrder(input.id, caller);
    await retryInvoices([id]);
    const sale = await takings().where({ order_id: id }).whereNotNull('tendered').first();
    const cash = sale?.tendered
      ? { tendered: sale.tendered, change: sale.tendered - sale.amount }
      : undefined;
    return {
      receipt: await tillReceiptOf(id, cash),
      orderNumber: number,
      total: toRupees(total),
      change: cash && toRupees(cash.change),
    };
  }),

  route('GET /api/counter/takings', ({ input, caller }) => serveDay(input.day ?? indiaDay(now()), caller)),

  route('POST /api/counter/closes', async ({ input, caller }) => {
    await closeDay(input, caller);
    return serveDay(input.day, caller);
  }),
];
