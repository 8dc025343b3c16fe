import type { ProductDetail } from '@porunai/domain/api/catalogue/products';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import { Disclosure } from '../../../ui/layout/disclosure';
import { Tabs, type Tab } from '../../../ui/layout/tabs';
import { BuyerReviews } from '../reviews/buyer-reviews';
import styles from '../reviews/buyer-reviews.module.css';
import { reviewText } from '../reviews/text';
import { useReviews } from '../reviews/use-reviews';
import { Reviews } from './reviews';

/** A tab for each thing that there is to say. */
export function ProductTabs({ product }: { product: ProductDetail }): ReactNode {
  const { slug, description, howToUse, reviews: testimonials, faqs } = product;
  const buyers = useReviews(slug);
  const hasReviews = buyers && buyers.total + buyers.hidden > 0;
  const reviews = (hasReviews || testimonials.length > 0) && (
    <div className={`stack ${styles.tab}`}>
      {hasReviews && <BuyerReviews slug={slug} first={buyers} />}
      {testimonials.length > 0 && (
        <>
          <h2>{reviewText('testimonials')}</h2>
          <Reviews of={testimonials} />
        </>
      )}
    </div>
  );
  const questions = faqs.map(({ question, answer }, index) => (
    <Disclosure key={index} title={question}>
      {answer}
    </Disclosure>
  ));
  const tabs: Tab[] = [
    [t('product.description'), description && <p>{description}</p>],
    [t('product.howToUse'), howToUse && <p>{howToUse}</p>],
    [t('product.reviews'), reviews],
    [t('help.faqs'), faqs.length > 0 && questions],
  ];
  return <Tabs label={t('product.about')} tabs={tabs.filter(([, body]) => body)} />;
}
