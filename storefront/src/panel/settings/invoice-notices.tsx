import type { Settings } from '@porunai/domain/settings/settings';
import { useEffect, type ReactNode } from 'react';
import { usePrivateQuery } from '../../api/use-call';
import { Notice } from '../../ui/feedback/notice';
import { settingsText } from './text';

/** What the saved settings mean for the next invoice. */
export function InvoiceNotices({ settings }: { settings: Settings }): ReactNode {
  const { data: next, mutate } = usePrivateQuery('GET /api/invoices/next', {});
  useEffect(() => void mutate(), [mutate, settings.invoicePrefix, settings.firstInvoiceNumber]);
  return (
    <>
      {!settings.address && <Notice kind="info">{settingsText('settings.noAddress')}</Notice>}
      {next && (
        <p>
          <strong>{settingsText('settings.next', { number: next.number })}</strong>{' '}
          {next.isPrefixInUse && settingsText('settings.inUse')}
        </p>
      )}
    </>
  );
}
