import type { ProductReviews, Review } from '@porunai/domain/api/customers/reviews';
import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import { Stars } from '../../../ui/display/stars';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import styles from './buyer-reviews.module.css';
import { reviewText } from './text';

function ReviewCard({ rating, name, createdAt, comment, photo, reply }: Review): ReactNode {
  const { shopName: shop } = useShop();
  // Digits alone read the same in both languages, and on the server as in any browser.
  const day = new Date(createdAt).toLocaleDateString('en-GB', { timeZone: 'Asia/Kolkata' });
  return (
    <li className={`card ${styles.review}`}>
      <Stars rating={rating} label={t('review.rating', { rating })} />
      <p>
        <strong>{name}</strong>{' '}
        <span className="quiet">
          {reviewText('buyer')} · {day}
        </span>
      </p>
      {comment && <blockquote>{comment}</blockquote>}
      {photo && <img src={photo} alt={reviewText('photo')} width={280} height={210} loading="lazy" />}
      {reply && (
        <p className={styles.reply}>
          <strong>{reviewText('reply', { shop })}</strong> {reply}
        </p>
      )}
    </li>
  );
}

export function BuyerReviews({ slug, first }: { slug: string; first: ProductReviews }): ReactNode {
  const [later, setLater] = useState<Review[][]>([]);
  const { isBusy, error, run } = useAction();
  const { total, average, hidden } = first;
  // A review that arrives meanwhile moves the others on, so a page may repeat one.
  const shown = new Map([first.reviews, ...later].flat().map((review) => [review._id, review]));

  async function showMore(): Promise<void> {
    const { reviews } = await call('GET /api/products/:id/reviews', { id: slug, page: later.length + 2 });
    setLater([...later, reviews]);
  }

  return (
    <>
      <h2>{reviewText('title')}</h2>
      {total > 0 && (
        <p className={styles.average}>
          <Stars rating={average} label={t('review.rating', { rating: average })} />
          {reviewText('average', { average, total })}
        </p>
      )}
      <ul className="stack">
        {[...shown].map(([id, review]) => (
          <ReviewCard key={id} {...review} />
        ))}
      </ul>
      <ErrorNotice error={error} />
      {(later.length + 1) * first.reviews.length < total && (
        <Button variant="outline" aria-busy={isBusy} onClick={() => run(showMore)}>
          {reviewText('more')}
        </Button>
      )}
      {hidden > 0 && <p className="quiet">{reviewText('hidden', { hidden })}</p>}
    </>
  );
}
