import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { ButtonLink } from '../forms/button';
import { CategoryChips } from '../navigation/chips';
import { EmptyState } from './states';

export function NotFound(): ReactNode {
  return (
    <EmptyState isPage title={t('page.notFound')} hint={t('page.notFoundHint')}>
      <ButtonLink to="/shop">{t('nav.shop')}</ButtonLink>
      <CategoryChips label={t('page.elsewhere')} isCentred />
    </EmptyState>
  );
}
