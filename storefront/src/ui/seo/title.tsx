import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';

/** The page's title and description. React moves them to the document's head. */
export function Title({ page, description }: { page: string; description?: string }): ReactNode {
  return (
    <>
      <title>{t('page.title', { page, shop: useShop().shopName })}</title>
      {description && <meta name="description" content={description} />}
    </>
  );
}
