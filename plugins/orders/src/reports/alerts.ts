import type { Alert } from '@porunai/domain/api/shop/panel';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { openAlerts } from '@porunai/kit/alerts';
import { environment } from '@porunai/kit/config/environment';
import { fullDiskMessage } from '@porunai/kit/disk/full-disk';
import { unconfirmedRestore } from '@porunai/kit/restores';
import { templateWarning } from '@porunai/messages/service';
import { lastComparison } from '@porunai/payments/service';

function aboutRestore(hasGateway: boolean): string | undefined {
  const restore = unconfirmedRestore();
  if (!restore) return undefined;
  const [from, to] = [restore.backupMadeAt, restore.restoredAt].map((time) =>
    formatIndiaTime(time.toISOString()),
  );
  return [
    `This shop was restored from a backup. It does not have what happened from ${from} to ${to}.`,
    hasGateway ? 'Razorpay’s payments for orders of that time are under Money to check.' : '',
    environment().whatsapp
      ? 'Earlier orders’ news goes by mail or SMS until their buyers agree to WhatsApp again.'
      : '',
    'Invoice numbers have begun a new series. Old mail, SMS and refunds wait until you say that this is the real shop, and not a copy.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the owner must know, whichever page they are on. */
export async function alerts(): Promise<Alert[]> {
  const comparison = await lastComparison();
  const messages = {
    DISK_FULL: fullDiskMessage(),
    RESTORED: aboutRestore(Boolean(comparison)),
    SMS_TEMPLATES: templateWarning(),
    COMPARISON_FAILED:
      comparison?.failure &&
      `The books could not be compared with Razorpay’s. The shop tries again each hour. ${comparison.failure}.`,
  };
  const standing = Object.entries(messages).flatMap(([code, message]) => (message ? { code, message } : []));
  return [...standing, ...(await openAlerts())];
}
