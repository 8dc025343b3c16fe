import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';

/** The page's title. React moves it to the document's head. */
export function Title({ page }: { page: string }): ReactNode {
  const shop = useShop().shopName;
  return <title>{page ? t('page.title', { page, shop }) : shop}</title>;
}
