import type { Testimonial } from '@porunai/domain/api/catalogue/content';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import { Badge } from '../../../ui/feedback/badge';
import { Photo } from '../../../ui/display/photo';
import { Stars } from '../../../ui/display/stars';
import styles from './reviews.module.css';

/** Customers' words, on the home page and under a product. */
export function Reviews({ of }: { of: Testimonial[] }): ReactNode {
  return (
    <ul className={styles.reviews}>
      {of.map(({ _id, rating, comment, name, location, picture, isSample }) => (
        <li key={_id} className="card">
          <div className={styles.verdict}>
            <Stars rating={rating} label={t('review.rating', { rating })} />
            {isSample && <Badge tone="turmeric">{t('review.sample')}</Badge>}
          </div>
          <blockquote>{comment}</blockquote>
          <div className={styles.who}>
            <Photo picture={{ src: picture?.thumbnail }} />
            <p>
              <strong>{name}</strong> <span className="quiet">{location}</span>
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
