import * as z from 'zod';
import { order, withOrder } from '../order';
import { recipient, parcel } from './delivery';
import { orderItem } from './items';

/** What to pack and where it goes, for staff who may not see amounts. A new field of an order stays out until it is named here. */
export const orderOutline = order
  .pick({
    _id: true,
    orderNumber: true,
    userId: true,
    status: true,
    paymentStatus: true,
    paymentMethod: true,
    paymentProvider: true,
    dueDate: true,
    channel: true,
    isCollected: true,
    dispatchDate: true,
    arrival: true,
    arriveBy: true,
    missesArriveBy: true,
    warnings: true,
    isBookedAhead: true,
    gift: true,
    business: true,
    parcel: true,
    recipientCount: true,
    mayReportParcel: true,
    reshipments: true,
    refusedParcels: true,
    isClosed: true,
    createdAt: true,
    shippedAt: true,
    deliveredAt: true,
    trackingNumber: true,
    courier: true,
    trackingUrl: true,
    courierStatus: true,
    packing: true,
    packed: true,
    address: true,
    shippingAddress: true,
    history: true,
  })
  .extend({
    ...recipient.shape,
    parcels: z.array(parcel.omit({ deliveryFee: true })),
    items: z.array(
      orderItem.pick({
        lineId: true,
        sku: true,
        productId: true,
        name: true,
        weight: true,
        image: true,
        quantity: true,
        contents: true,
        quantityToSend: true,
        refundedQuantity: true,
      }),
    ),
    cashToCollect: z.number().optional().describe('For the packs that are still to send.'),
  });
export type OrderOutline = z.output<typeof orderOutline>;

/** Spread into a call about one order that such staff may make. */
export const givesOrderOrOutline = {
  answer: withOrder,
  outlineAnswer: z.object({ order: orderOutline }),
} as const;
