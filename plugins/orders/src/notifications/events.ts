import type { Paise } from '@porunai/domain/money/paise';
import type { NotificationKind } from '@porunai/domain/orders/lifecycle';
import type { ProviderName } from '@porunai/domain/money/payment';
import type { Actor } from '../lifecycle/history';
import type { SoldLine } from '../tables';

export type NotificationEvent =
  | NotificationKind
  | 'placed'
  | 'redated'
  | 'referenceGiven'
  | 'referenceRefused'
  | 'refundRefused';

export interface Tracking {
  number: string;
  courier: string | null;
  link: string | undefined;
}

export interface EventDetails {
  actor: Actor;
  /** What is owed, or was refunded. */
  amount?: Paise;
  tracking?: Tracking;
  reference?: string;
  provider?: ProviderName;
  /** What was ordered, for the mail that confirms it. */
  lines?: SoldLine[];
}

export type Content = [headline: string, detail: string];

export function message(
  subject: string,
  detail: string,
  link: string,
): Record<'subject' | 'text' | 'link', string> {
  return { subject, text: [`${subject}.`, detail, link].filter(Boolean).join(' '), link };
}
