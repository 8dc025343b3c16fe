import type { SectionWords } from '@porunai/domain/api/catalogue/home';
import type { Deal, DealItem } from '@porunai/domain/api/catalogue/deals';
import { productPath } from '@porunai/domain/pages/links';
import { useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useHydrated } from '../../../browser/use-hydrated';
import { useInView } from '../../../browser/use-in-view';
import { t } from '../../../text/t';
import { Badge } from '../../../ui/feedback/badge';
import { Button } from '../../../ui/forms/button';
import { Photo } from '../../../ui/display/photo';
import { useDirectCheckout } from '../../cart/use-direct-checkout';
import { Price, Saving } from '../../product/price';
import { Countdown } from './countdown';
import { DealVideo } from './deal-video';
import styles from './deal.module.css';

/** The band from 30% to 70% of the screen's height. */
const MIDDLE = '-30% 0px';

interface Props<Shown> extends SectionWords {
  deal: Shown;
  onOver(): unknown;
}

function DealLine({ item }: { item: DealItem }): ReactNode {
  const { slug, sku, picture, productName, weight, quantity } = item;
  const priced = { ...item, price: item.discountedPrice };
  return (
    <li>
      <Link to={`${productPath(slug)}?${new URLSearchParams({ pack: sku })}`}>
        <Photo picture={picture} sizes="88px" />
        <div className={styles.offer}>
          <div>
            <h3>{productName}</h3>
            <p className="quiet">{weight}</p>
          </div>
          {quantity > 0 ? (
            <p>
              <Price of={priced} /> <Saving of={priced} />
            </p>
          ) : (
            <Badge tone="danger">{t('product.outOfStock')}</Badge>
          )}
        </div>
      </Link>
    </li>
  );
}

function LiveDeal({ deal, heading, onOver }: Props<Deal>): ReactNode {
  const block = useRef<HTMLDivElement>(null);
  const isOnScreen = useInView(block, MIDDLE) ?? false;
  const { buyDeal } = useDirectCheckout();
  const canBuy = useHydrated() && deal.items.some(({ quantity }) => quantity > 0);
  return (
    <div ref={block} className={`dark ${styles.deal}`}>
      <div className={styles.words}>
        <p>
          {deal.title !== t('deal.title') && <strong>{heading} </strong>}
          <Badge tone="turmeric">{deal.badgeText}</Badge>
        </p>
        <h2>{deal.title === t('deal.title') ? heading : deal.title}</h2>
        <Countdown until={deal.endDate} onOver={onOver} />
        {deal.videoId && <DealVideo videoId={deal.videoId} isOnScreen={isOnScreen} />}
      </div>
      <div className={styles.offers}>
        <ul>
          {deal.items.map((item) => (
            <DealLine key={item.sku} item={item} />
          ))}
        </ul>
        <Button variant="bright" disabled={!canBuy} onClick={() => buyDeal(deal.items)}>
          {t('deal.buy')}
        </Button>
      </div>
    </div>
  );
}

export function DealOfTheDay({ deal, ...props }: Props<Deal | null>): ReactNode {
  const heading = props.heading || t('deal.title');
  return (
    <section id="deals" tabIndex={-1} className={`page ${styles.place}`}>
      {deal ? (
        <LiveDeal key={deal._id} {...props} deal={deal} heading={heading} />
      ) : (
        <div className={styles.none}>
          <h2>{heading}</h2>
          <p className="quiet">{props.text || t('deal.none')}</p>
        </div>
      )}
    </section>
  );
}
