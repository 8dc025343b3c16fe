import type { Settings } from '@porunai/domain/settings/settings';
import { useEffect, type ReactNode } from 'react';
import { usePrivate } from '../api/use-call';
import { Notice } from '../ui/notice';
import { invoiceText } from './invoice-text';

/** What the saved settings mean for the next invoice. */
export function InvoiceNotices({ settings }: { settings: Settings }): ReactNode {
  const { data: next, mutate } = usePrivate('GET /api/invoices/next', {});
  useEffect(() => void mutate(), [mutate, settings.invoicePrefix, settings.firstInvoiceNumber]);
  return (
    <>
      {!settings.address && <Notice kind="info">{invoiceText('settings.noAddress')}</Notice>}
      {next && (
        <p>
          <strong>{invoiceText('settings.next', { number: next.number })}</strong>{' '}
          {next.isPrefixInUse && invoiceText('settings.inUse')}
        </p>
      )}
    </>
  );
}
