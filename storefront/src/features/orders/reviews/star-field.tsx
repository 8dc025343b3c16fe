import { MAX_STARS } from '@porunai/domain/reviews/rules';
import { Star } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { t } from '../../../text/t';
import styles from './order-reviews.module.css';
import { writingText } from './text';

const RATINGS = Array.from({ length: MAX_STARS }, (_, at) => at + 1);

export function StarField({ name, error }: { name: string; error: string | undefined }): ReactNode {
  const errorId = useId();
  return (
    <fieldset
      role="radiogroup"
      tabIndex={-1}
      aria-invalid={Boolean(error)}
      aria-describedby={error && errorId}
    >
      <legend className={styles.legend}>{writingText('stars')}</legend>
      <div className={styles.stars}>
        {RATINGS.map((rating) => (
          <label key={rating}>
            <input type="radio" name={name} value={rating} aria-label={t('review.rating', { rating })} />
            <Star size={32} />
          </label>
        ))}
      </div>
      {error && (
        <p id={errorId} className={styles.error}>
          {error}
        </p>
      )}
    </fieldset>
  );
}
