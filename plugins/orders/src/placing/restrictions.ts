import { localPack, reachNote, type PackOnSale } from '@porunai/catalogue/service';
import type { Restriction } from '@porunai/domain/api/orders/quotes';
import { isPinBlocked, zoneOf } from '@porunai/domain/delivery/zones';
import { packName } from '@porunai/domain/catalogue/pack';
import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import type { ShipTo } from '@porunai/domain/orders/pricing';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { deliveredOnly } from '@porunai/domain/delivery/zone-text';
import { ApiError } from '@porunai/kit/http/errors';
import { pauseMessage, settings } from '@porunai/kit/config/settings';
import { aboutRecipient } from '../recipients/refusals';

export interface ShippingRequest {
  to: ShipTo;
  pin: string | null;
  isByAdmin: boolean;
  isCashOnDelivery?: boolean;
  /** Of a new order. */
  total?: Paise;
}

type Pack = Pick<PackOnSale, 'sku' | 'name' | 'nameTa' | 'label' | 'filling' | 'zones'>;

/** How a sentence to the shopper names a pack. */
export function localPackName(line: Parameters<typeof localPack>[0]): string {
  const { name, weight } = localPack(line);
  return packName(name, weight);
}

function onlyWithin(name: string, { zones }: Pack): string {
  return deliveredOnly(name, zones, settings().homeDistrict);
}

export function zonesNoteOf(pack: PackOnSale): string | undefined {
  return reachNote(localPack(pack).name, pack.zones, pack.shelfLifeDays);
}

/** The largest amount binds only shoppers, as the limit on a pack does. */
function restrictionsOnCash({ pin, total, isByAdmin }: ShippingRequest): Restriction[] {
  const { codExcludedPins, codMaxAmount: most } = settings();
  if (total === 0) return [];
  if (pin && isPinBlocked(pin, codExcludedPins))
    return [{ code: 'COD_PIN', message: formatMessage('cod.pin', { pin }) }];
  if (!isByAdmin && most !== null && (total ?? 0) > most)
    return [{ code: 'COD_AMOUNT', message: formatMessage('cod.amount', { most: formatPaise(most) }) }];
  return [];
}

/** All that stands in the way of these packs going there, as far as the address is known. */
export function restrictionsOn(packs: Pack[], sending: ShippingRequest): Restriction[] {
  const { to, pin, isByAdmin, isCashOnDelivery } = sending;
  const { homeDistrict, blockedPins } = settings();
  const found: Restriction[] = [];
  const pause = !isByAdmin && pauseMessage();
  if (pause) found.push({ code: 'PAUSED', message: pause });
  if (to === 'collected') return found;

  if (pin && isPinBlocked(pin, blockedPins))
    found.push({ code: 'PIN', message: formatMessage('delivery.pin', { pin }) });
  else if (isCashOnDelivery) found.push(...restrictionsOnCash(sending));
  const zone = to && zoneOf(to, homeDistrict);
  for (const pack of packs.filter(({ zones }) => zone && !zones.includes(zone)))
    found.push({
      code: 'ZONE',
      sku: pack.sku,
      filling: pack.filling,
      message: onlyWithin(localPackName(pack), pack),
    });
  return found;
}

const MOST_RECIPIENTS_NAMED = 5;

/** Of many recipients the message names the first few, and `details` has them all. */
export function notDeliverable(details: Restriction[]): ApiError {
  const said = details.flatMap(({ message, recipient, recipientName = '' }, at) => {
    if (!recipient) return message;
    return at < MOST_RECIPIENTS_NAMED ? aboutRecipient(recipient - 1, recipientName, message) : [];
  });
  return new ApiError(409, 'NOT_DELIVERABLE', said.join(' '), { details });
}

export function assertUnrestricted(packs: Pack[], sending: ShippingRequest): void {
  const details = restrictionsOn(packs, sending);
  const [first] = details;
  if (first?.code === 'PAUSED') throw new ApiError(409, 'ORDERS_PAUSED', first.message);
  if (first) throw notDeliverable(details);
}
