import { partsOf } from '@porunai/domain/orders/recipients/parts';
import { bookedParcel, unitsToSend, type LineQuantity } from '@porunai/domain/orders/units';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { UNNAMED } from '../placing/parties';
import type { RecipientRow, ShipmentRow } from '../tables';

/** One recipient's part of an order, in the shape of a gift to them alone. It is for reading, never for saving. */
export type LoadedPart = LoadedOrder & { recipient: RecipientRow };

export function loadedPartsOf(loaded: LoadedOrder): LoadedPart[] {
  const { order } = loaded;
  return partsOf(loaded.state).map((state, at) => {
    const recipient = loaded.recipients[at] as RecipientRow;
    const { recipient_name, recipient_phone, recipient_email, street, district, postal_code, gift_note } =
      recipient;
    return {
      ...{ recipient, state, recipients: [], payments: loaded.payments },
      order: {
        ...order,
        ...{ recipient_name, recipient_phone, recipient_email, street, district, postal_code, gift_note },
        state: recipient.state,
        // A firm's gift is from the firm.
        buyer_name: order.billing_name ?? (order.buyer_name === UNNAMED ? '' : order.buyer_name),
        printed_at: recipient.is_printed ? order.printed_at : null,
        label_is_stale: false,
      },
      lines: state.lines.map(({ id }) => lineRowOf(loaded, id)),
      shipments: state.parcels.map(({ id }) => shipmentRowOf(loaded, id) as ShipmentRow),
    };
  });
}

/** By the id of each of their parcels. */
export function partsByParcel(loaded: LoadedOrder): Map<string, LoadedPart> {
  return new Map(loadedPartsOf(loaded).flatMap((part) => part.state.parcels.map(({ id }) => [id, part])));
}

/** What this parcel is to take, if it is the one that waits to leave. */
export function unitsWaitingIn({ state }: LoadedPart, parcelId: string): LineQuantity[] {
  return bookedParcel(state)?.id === parcelId ? unitsToSend(state) : [];
}
