import type { ManagedReview } from '@porunai/domain/api/customers/reviews';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import type { ReactNode } from 'react';
import { Stars } from '../../ui/display/stars';
import { Badge } from '../../ui/feedback/badge';
import styles from './review-body.module.css';
import { reviewsText } from './text';

export function ReviewBody({
  rating,
  comment,
  photo,
  reply,
  repliedBy,
  isHidden,
  history,
}: ManagedReview): ReactNode {
  return (
    <div className={styles.body}>
      <div className={styles.verdict}>
        <Stars rating={rating} label={reviewsText('reviews.stars', { rating })} />
        {isHidden && <Badge tone="danger">{reviewsText('reviews.hidden')}</Badge>}
      </div>
      {comment && <blockquote>{comment}</blockquote>}
      {photo && (
        <img src={photo} alt={reviewsText('reviews.photo')} width={200} height={150} loading="lazy" />
      )}
      {reply && (
        <p>
          <strong>
            {repliedBy
              ? reviewsText('reviews.replyBy', { name: repliedBy })
              : reviewsText('reviews.yourReply')}
          </strong>{' '}
          {reply}
        </p>
      )}
      {history.map(({ action, reason, note, byName, createdAt }, index) => (
        <small key={index}>
          {reviewsText(`history.${action}`, {
            time: formatIndiaTime(createdAt),
            reason: reason ? reviewsText(`reason.${reason}`) : '',
            note,
          })}
          {byName && ` · ${byName}`}
        </small>
      ))}
    </div>
  );
}
