import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { Loading } from '../../ui/feedback/states';
import { PageHead } from '../../ui/layout/page-head';

/** What is the same for every shopper, so the server can draw it before anyone is known. */
export function CheckoutFrame({
  back = '/cart',
  children,
}: {
  back?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="page stack">
      <PageHead
        title={t('checkout.title')}
        lead={t('checkout.lead')}
        back={{ to: back, text: t('checkout.back') }}
      />
      {children ?? <Loading />}
    </div>
  );
}
