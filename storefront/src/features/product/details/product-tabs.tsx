import type { ProductDetail } from '@porunai/domain/api/catalogue/products';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import { Disclosure } from '../../../ui/layout/disclosure';
import { Tabs, type Tab } from '../../../ui/layout/tabs';
import { Reviews } from './reviews';

/** A tab for each thing that there is to say. */
export function ProductTabs({ product }: { product: ProductDetail }): ReactNode {
  const { description, howToUse, reviews, faqs } = product;
  const questions = faqs.map(({ question, answer }, index) => (
    <Disclosure key={index} title={question}>
      {answer}
    </Disclosure>
  ));
  const tabs: Tab[] = [
    [t('product.description'), description && <p>{description}</p>],
    [t('product.howToUse'), howToUse && <p>{howToUse}</p>],
    [t('product.reviews'), reviews.length > 0 && <Reviews of={reviews} />],
    [t('help.faqs'), faqs.length > 0 && questions],
  ];
  return <Tabs label={t('product.about')} tabs={tabs.filter(([, body]) => body)} />;
}
