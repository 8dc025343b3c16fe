import type { Paise } from '@porunai/domain/money/paise';
import type { NotificationKind } from '@porunai/domain/orders/step';
import type { Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import type { LineRow } from '../tables';

export type NotificationEvent =
  | NotificationKind
  | 'placed'
  | 'redated'
  | 'parcelRedated'
  | 'newLink'
  | 'recall'
  | 'reviewRequest'
  | 'referenceGiven'
  | 'referenceRefused'
  | 'refundRefused';

/** The order as the event left it. Checkout tells of it before its payment is written. */
export type NotifiedOrder = Omit<LoadedOrder, 'payments'> & Partial<Pick<LoadedOrder, 'payments'>>;

export interface EventDetails {
  actor: Actor;
  /** What was paid, refunded, credited or kept. */
  amount?: Paise;
  parcelId?: string;
  reference?: string;
  /** The batch of a recall, and the order's packs that were from it. */
  recalled?: { code: string; packs: LineRow[] };
  /** Before this event, the order was one that the shop meant to send. */
  wasConfirmed?: boolean;
  /** The admin paid this refund, not a provider. */
  isByHand?: boolean;
  /** The order is new and its buyer didn't ask for WhatsApp, so there is no consent to look for. */
  withoutWhatsApp?: boolean;
}

export function message(
  subject: string,
  detail: string,
  link: string,
): Record<'subject' | 'text' | 'link', string> {
  return { subject, text: [`${subject}.`, detail, link].filter(Boolean).join(' '), link };
}
