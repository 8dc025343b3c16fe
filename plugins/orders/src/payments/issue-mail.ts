import { environment } from '@porunai/kit/config/environment';
import { inTransaction } from '@porunai/kit/db/database';
import { queueMessages } from '@porunai/messages/service';
import { takeUnnotified } from '@porunai/payments/service';
import { serveIssues } from '../queries/issue-views';

const MOST_NAMED = 10;

/** One mail for all that are new, since a comparison can find hundreds. */
export function mailNewIssues(): Promise<void> {
  return inTransaction(async () => {
    const rows = await takeUnnotified();
    if (rows.length === 0) return;
    const { adminEmail, publicUrl } = environment();
    const link = `${publicUrl}/admin/money-to-check`;
    const lines = (await serveIssues(rows.slice(0, MOST_NAMED))).map(({ orderNumber, message }) =>
      orderNumber ? `Order ${orderNumber}: ${message}` : message,
    );
    const more = rows.length > MOST_NAMED ? [`And ${rows.length - MOST_NAMED} more.`] : [];
    await queueMessages({
      ...{ channel: 'mail', to: adminEmail, kind: 'admin-moneyToCheck', link },
      subject: 'There is money to check',
      text: [...lines, ...more, link].join('\n\n'),
    });
  });
}
