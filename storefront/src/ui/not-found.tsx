import type { ReactNode } from 'react';
import { t } from '../text/t';
import { ButtonLink } from './button';
import { CategoryChips } from './chips';
import { Empty } from './states';

export function NotFound(): ReactNode {
  return (
    <Empty isPage title={t('page.notFound')} hint={t('page.notFoundHint')}>
      <ButtonLink to="/shop">{t('nav.shop')}</ButtonLink>
      <CategoryChips label={t('page.elsewhere')} isCentred />
    </Empty>
  );
}
