import { contentsText } from '@porunai/domain/catalogue/box';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { formatDay, formatDaySpan } from '@porunai/domain/delivery/estimates';
import { groupBy } from '@porunai/domain/group-by';
import { language } from '@porunai/domain/i18n/locale';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import type { Values } from '@porunai/domain/i18n/template';
import { formatPaise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import {
  amountAskedOf,
  balanceDueOf,
  isConfirmed,
  netPaidOf,
  overpaidOf,
  refundDueOf,
} from '@porunai/domain/orders/balance';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { orderedQuantity, refundedQuantity, type LineQuantity } from '@porunai/domain/orders/units';
import { localTime } from '@porunai/domain/time/india-time';
import { settings } from '@porunai/kit/config/settings';
import { isoTime } from '@porunai/kit/db/database';
import { servedBox } from '../boxes/contents';
import { arrivalOf, leavingDayOf } from '../freshness/arrival';
import { lineRowOf, shipmentRowOf } from '../lifecycle/load';
import { lineName, localLine } from '../queries/line-names';
import { trackingOf } from '../queries/parcel-views';
import { aboutMissedDay, sentencesFor } from './buyer-sentences';
import { template, type TemplateKey } from './buyer-templates';
import type { EventDetails, NotificationEvent, NotifiedOrder } from './events';

function listed(loaded: NotifiedOrder, units: LineQuantity[]): string[] {
  const named = units
    .filter(({ quantity }) => quantity > 0)
    .map(({ lineId, quantity }) => {
      const row = lineRowOf(loaded, lineId);
      const [{ name, weight }, { contents }] = [localLine(row), servedBox(row)];
      const pack = packName(name, legiblePack(weight));
      return {
        lineId,
        quantity,
        name: contents ? template('box', { name: pack, contents: contentsText(contents) }) : pack,
      };
    });
  // Each recipient has lines of their own, and the buyer wants their sum.
  const alike = groupBy(named, ({ lineId, name }) => (hasRecipients(loaded.state) ? name : lineId));
  return [...alike.values()].map((all) =>
    template('line', { quantity: sumOf(all, ({ quantity }) => quantity), name: all[0].name }),
  );
}

function arrivalText(loaded: NotifiedOrder, parcelId?: string): string {
  const days = arrivalOf(loaded, shipmentRowOf(loaded, parcelId));
  return days ? formatDaySpan(days) : '';
}

/** What was ordered, for the end of a mail. Only a confirmed order is promised a day. */
export function contentsOf(loaded: NotifiedOrder): string {
  const { order, state } = loaded;
  const units = state.lines.map((line) => ({
    lineId: line.id,
    quantity: orderedQuantity(line) - refundedQuantity(state, line),
  }));
  const day = isConfirmed(state) && order.status === 'pending' && leavingDayOf(order);
  const leaves = day
    ? ['', template(order.is_collected ? 'detail.ready' : 'detail.leaves', { day: formatDay(day) })]
    : [];
  const arrives =
    day && !order.is_collected ? [template('detail.arrives', { arrival: arrivalText(loaded) })] : [];
  const asked =
    day && order.arrive_by
      ? [template(aboutMissedDay(loaded) || 'detail.wantedBy', { wanted: formatDay(order.arrive_by) })]
      : [];
  return [template('contents'), ...listed(loaded, units), ...leaves, ...arrives, ...asked].join('\n');
}

function collectionPoint(): Values {
  const { address, collectHours } = contentIn(language(), settings());
  const inSentence = (text: string): string => text.replace(/,?\s*\n/g, ', ').replace(/\.$/, '');
  return { address: inSentence(address), hours: inSentence(collectHours) };
}

function valuesOf(loaded: NotifiedOrder, details: EventDetails): Values {
  const { order, state } = loaded;
  const parcel = state.parcels.find(({ id }) => id === details.parcelId);
  const {
    trackingNumber = '',
    courier = '',
    trackingUrl = '',
  } = trackingOf(shipmentRowOf(loaded, details.parcelId));
  return {
    total: formatPaise(order.total),
    amount: formatPaise(details.amount ?? netPaidOf(state)),
    balance: formatPaise(balanceDueOf(state)),
    asked: formatPaise(amountAskedOf(state)),
    owed: formatPaise(order.status === 'cancelled' ? refundDueOf(state) : overpaidOf(state)),
    cash: formatPaise(Math.min(parcel?.cashToCollect ?? 0, balanceDueOf(state))),
    reference: details.reference ?? '',
    batch: details.recalled?.code ?? '',
    recalled: details.recalled?.packs.map(lineName).join(', ') ?? '',
    time: order.hold_until ? localTime(isoTime(order.hold_until)) : '',
    day: order.dispatch_date ? formatDay(order.dispatch_date) : '',
    arrival: arrivalText(loaded, details.parcelId),
    wanted: order.arrive_by ? formatDay(order.arrive_by) : '',
    due: order.due_date ? formatDay(order.due_date) : '',
    recipient: (loaded.recipients[(parcel?.recipient ?? 0) - 1] ?? order).recipient_name,
    ...(order.is_collected && collectionPoint()),
    packs: listed(loaded, parcel?.lines ?? []).join(', '),
    number: trackingNumber,
    courier,
    link: trackingUrl,
  };
}

export function contentFor(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): { key: TemplateKey; headline: string; detail: string } | undefined {
  const [headline, ...sentences] = sentencesFor(loaded, event, details) ?? [];
  if (!headline) return undefined;
  const values = valuesOf(loaded, details);
  return {
    key: headline,
    headline: template(headline, values),
    detail: sentences.flatMap((key) => (key ? template(key, values) : [])).join(' '),
  };
}
