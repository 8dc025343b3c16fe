import type { OwnReview, ReviewableProduct } from '@porunai/domain/api/customers/reviews';
import { use, useRef, useState, type ReactNode } from 'react';
import { usePrivateQuery } from '../../../api/use-call';
import { t } from '../../../text/t';
import { Stars } from '../../../ui/display/stars';
import { Notice } from '../../../ui/feedback/notice';
import { RetryNotice } from '../../../ui/feedback/retry-notice';
import { Button } from '../../../ui/forms/button';
import { LinkToken } from '../order-access';
import styles from './order-reviews.module.css';
import { ReviewForm } from './review-form';
import { writingText } from './text';

function Written({ rating, comment, reply, isHidden }: OwnReview): ReactNode {
  return (
    <>
      <Stars rating={rating} label={t('review.rating', { rating })} />
      {comment && <blockquote>{comment}</blockquote>}
      {reply && (
        <p>
          <strong>{writingText('reply')}</strong> {reply}
        </p>
      )}
      <Notice kind={isHidden ? 'info' : 'success'}>{writingText(isHidden ? 'hidden' : 'thanks')}</Notice>
    </>
  );
}

interface RowProps {
  orderId: string;
  publicName: string;
  product: ReviewableProduct;
  refresh(): Promise<unknown>;
}

function ProductRow({ orderId, publicName, product, refresh }: RowProps): ReactNode {
  const { productId, name, isReviewed, review } = product;
  const [isOpen, setOpen] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  // The form had the focus, and its end may be a screen further down.
  async function onPosted(): Promise<void> {
    await refresh();
    heading.current?.focus();
  }

  return (
    <li className={styles.product}>
      <div className={styles.head}>
        <h3 ref={heading} tabIndex={-1}>
          {name}
        </h3>
        {!isReviewed && !isOpen && (
          <Button
            variant="outline"
            aria-label={writingText('writeOf', { name })}
            onClick={() => setOpen(true)}
          >
            {writingText('write')}
          </Button>
        )}
      </div>
      {!isReviewed && isOpen && <ReviewForm {...{ orderId, productId, publicName, onPosted }} />}
      {review && <Written {...review} />}
      {isReviewed && !review && <p className="quiet">{writingText('earlier')}</p>}
    </li>
  );
}

/** The products of a delivered order, each with its review or the way to write one. */
export function OrderReviews({
  orderId,
  className,
}: {
  orderId: string;
  className: string | undefined;
}): ReactNode {
  const token = use(LinkToken);
  const { data, error, mutate } = usePrivateQuery('GET /api/orders/:id/reviews', { id: orderId }, { token });
  if (!data && error) return <RetryNotice text={error.message} onRetry={mutate} />;
  if (!data?.products.length) return null;
  return (
    <section className={`card stack ${className}`}>
      <h2>{writingText('title')}</h2>
      <ul className="stack">
        {data.products.map((product) => (
          <ProductRow
            key={product.productId}
            {...{ orderId, product }}
            publicName={data.publicName}
            refresh={() => mutate()}
          />
        ))}
      </ul>
    </section>
  );
}
