import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';

/** The page's title. React moves it to the document's head. */
export function Title({ page }: { page: string }): ReactNode {
  return <title>{t('page.title', { page, shop: useShop().shopName })}</title>;
}
