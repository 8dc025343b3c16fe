import type { Order } from '../../orders/order';
import { ADDRESS, ARRIVAL, ITEM, LINE, ORDER, PRODUCT, SHOP_URL, SKU, TIME, type Examples } from './shapes';

const items = [{ sku: SKU, quantity: 2 }];
const onePack = [{ sku: SKU, quantity: 1 }];
const tracking = { trackingNumber: '1490810023456', courier: 'Delhivery' };

const unpaid: Order = {
  ...ORDER,
  channel: 'phone',
  paymentStatus: 'awaiting',
  paymentProvider: 'shop',
  paymentDetails: {},
  balanceDue: 260,
  amountToPay: 260,
  payments: [],
  paidAmount: 0,
  refundableAmount: 0,
  invoiceNumber: undefined,
  invoices: [],
  history: [{ at: TIME, by: 'admin', event: 'placed', status: 'pending', paymentStatus: 'awaiting' }],
};

const partPaid: Order = {
  ...unpaid,
  paymentStatus: 'part_paid',
  balanceDue: 160,
  amountToPay: 160,
  payments: [
    { _id: 'q8v2hx5kd0mz7rw4bn6ycj1e', method: 'bank', amount: 100, reference: 'NEFT4471', createdAt: TIME },
  ],
  paidAmount: 100,
  refundableAmount: 100,
};

const parcel = {
  _id: '7K3M9Q2A-P1',
  lines: [{ lineId: LINE.lineId, sku: SKU, quantity: 1 }],
  ...tracking,
  shippedAt: TIME,
};
const partSent: Order = {
  ...ORDER,
  ...tracking,
  status: 'processing',
  canCancel: false,
  items: [{ ...LINE, quantityToSend: 1 }],
  parcels: [{ ...parcel, status: 'shipped' }],
};

const refund = {
  _id: '6zpl9emcyvzgw5ldw2lxrjpr',
  amount: 120,
  reason: 'One pack was damaged',
  status: 'paid',
  provider: 'test',
  createdAt: TIME,
} as const;

const creditNote = {
  _id: 'zj9bd6t8rpergp9a4gmb3lt6',
  number: 'CN/26-27/0001',
  refundId: refund._id,
  cause: 'refund',
  amount: 120,
  tax: { taxable: 120, cgst: 0, sgst: 0, igst: 0 },
  issuedAt: TIME,
} as const;

export const ORDER_EXAMPLES: Examples = {
  'POST /api/cart': { input: items[0] },
  'POST /api/cart/merge': { input: { items } },
  'POST /api/wishlist': { input: { sku: SKU } },
  'POST /api/wishlist/merge': { input: { items: [{ productId: PRODUCT._id }] } },
  'POST /api/wishlist/preview': { input: { items: [{ productId: PRODUCT._id }] } },

  'GET /api/pins/:pin': { answer: { state: 'Tamil Nadu', district: 'Tirunelveli', others: [] } },
  'POST /api/quote': {
    input: {
      items,
      shippingAddress: { state: 'Tamil Nadu', district: 'Tirunelveli' },
      couponCode: 'PONGAL10',
    },
    answer: {
      items: [{ ...ITEM, discount: 24, netTotal: 216, slug: 'jangiri', available: 28, limit: 5 }],
      subtotal: 240,
      discountTotal: 24,
      couponCode: 'PONGAL10',
      deliveryFee: 20,
      total: 236,
      grams: 500,
      dispatchDate: '2027-01-12',
      laterDates: ['2027-01-13', '2027-01-14'],
      area: 'local',
      arrival: ARRIVAL,
      hindrances: [],
    },
  },
  'POST /api/orders': {
    input: {
      items,
      shippingAddress: ADDRESS,
      paymentMethod: 'upi',
      paymentDetails: { upiId: 'meena@bank' },
      totalAmount: 260,
    },
    answer: {
      success: true,
      order: ORDER,
      payment: { provider: 'test' },
      inventoryUpdate: { failed: 0, details: [] },
    },
  },
  'GET /api/orders': {
    input: { all: 'true', toDo: 'pack' },
    answer: { orders: [ORDER], pagination: { page: 1, totalPages: 1, totalOrders: 1 } },
  },
  'PATCH /api/orders/:id/status': {
    input: { status: 'processing', expectedStatus: 'pending' },
    answer: { order: { ...ORDER, status: 'processing', canCancel: false } },
  },

  'POST /api/admin/quote': { input: { items, discount: { percent: 5 } } },
  'POST /api/admin/orders': {
    input: {
      channel: 'phone',
      buyer: { name: ADDRESS.name, phone: ADDRESS.phone },
      items,
      shippingAddress: ADDRESS,
    },
    answer: { success: true, order: unpaid, link: `${SHOP_URL}/order/TOKEN` },
  },
  'PUT /api/orders/:id/buyer': { input: { phone: ADDRESS.phone } },
  'PUT /api/orders/:id/payment/terms': { input: { advance: 100 } },
  'POST /api/counter/sales': { input: { items, totalAmount: 240, tendered: 500 } },
  'GET /api/counter': { answer: { upi: { address: 'myshop@bank', payee: 'My Shop' } } },
  'GET /api/counter/pack': { input: { code: SKU } },

  'POST /api/orders/:id/payment/record': {
    input: { method: 'bank', amount: 100, reference: 'NEFT4471' },
    answer: { order: partPaid },
  },
  'POST /api/orders/:id/refunds': {
    input: { lines: [{ sku: SKU, quantity: 1, restock: false }], reason: refund.reason },
    answer: {
      order: {
        ...partSent,
        status: 'shipped',
        items: [{ ...LINE, quantityToSend: 0, refundedQuantity: 1, refundableAmount: 120 }],
        creditedAmount: 120,
        refundedAmount: 120,
        refundableAmount: 140,
        refunds: [refund],
        creditNotes: [creditNote],
      },
      refund,
    },
  },
  'POST /api/admin/payment-issues/:id/attach': { input: { order: ORDER.orderNumber } },

  'POST /api/orders/:id/parcels': { input: { lines: onePack, ...tracking }, answer: { order: partSent } },
  'PATCH /api/orders/:id/parcels/:parcelId': {
    input: { status: 'delivered' },
    answer: { order: { ...partSent, parcels: [{ ...parcel, status: 'delivered', deliveredAt: TIME }] } },
  },
  'PUT /api/orders/:id/parcels/:parcelId/recipient': { input: { shippingAddress: ADDRESS } },
  'POST /api/admin/recipients/read': { input: { text: 'Meena, 9000000001, 12 North Car Street, 627006' } },
  'POST /api/fulfilment/status': { input: { status: 'shipped' } },
  'POST /api/fulfilment/tracking/preview': {
    input: { text: `${ORDER.orderNumber}, ${tracking.trackingNumber}` },
  },
  'POST /api/packing/open': { input: { code: parcel._id } },
  'POST /api/packing/parcels/:id/check': { input: { id: parcel._id, code: SKU } },
  'POST /api/packing/parcels/:id/release': { input: { id: parcel._id } },
};
