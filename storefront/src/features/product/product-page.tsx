import type { Product, ProductDetail } from '@porunai/domain/api/catalogue/products';
import { language, localName } from '@porunai/domain/i18n/locale';
import { productPath, shopPath } from '@porunai/domain/pages/links';
import { formatRupees } from '@porunai/domain/money/paise';
import { ChevronRight } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useLocation, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { usePublicQuery } from '../../api/use-call';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { BelowFold } from '../../ui/layout/below-fold';
import { Choice, Choices } from '../../ui/forms/choice';
import { NotFound } from '../../ui/feedback/not-found';
import { Stars } from '../../ui/display/stars';
import { ErrorState } from '../../ui/feedback/states';
import { Title } from '../../ui/seo/title';
import { WishlistButton } from '../wishlist/wishlist-button';
import { BoxList } from './boxes/box-list';
import { BuyBox } from './buy-box';
import { DeliveryNotes } from './delivery/delivery-notes';
import { DeliveryCheck } from './delivery/delivery-check';
import { Gallery } from './details/gallery';
import { DietMark, LabelFacts } from './details/label-facts';
import { chosenPack, packsByPrice, packText } from './packs';
import type { FromCard } from './product-card';
import styles from './product-page.module.css';
import { ProductTabs } from './details/product-tabs';
import { ProductSeo } from './product-seo';
import { TopRated } from './details/top-rated';

function Heading({ product, diet }: { product: Product; diet: ProductDetail['diet'] }): ReactNode {
  const { name, nameTa, subtitle, ratingValue: rating } = product;
  return (
    <header>
      <h1>{name}</h1>
      {nameTa && language() === 'en' && (
        <p lang="ta" className={styles.tamil}>
          {nameTa}
        </p>
      )}
      <p className="quiet">{subtitle}</p>
      <div className={styles.signs}>
        {rating > 0 && (
          <span className={styles.rating}>
            <Stars rating={rating} label={t('product.rating', { rating })} />
            <span aria-hidden="true">{t('product.ratingShort', { rating })}</span>
          </span>
        )}
        <DietMark diet={diet} />
      </div>
    </header>
  );
}

function Placeholder(): ReactNode {
  return (
    <div role="status" className={`stack ${styles.placeholder}`}>
      <span className="unseen">{t('page.loading')}</span>
      {Array.from({ length: 5 }, (_, index) => (
        <i key={index} />
      ))}
    </div>
  );
}

/** A card's prices and stock may be old, so without `detail` it shows only what the product is. */
function ProductView({
  product,
  detail,
}: {
  product: Product;
  detail: ProductDetail | undefined;
}): ReactNode {
  const [query, setQuery] = useSearchParams();
  // The router changes the address a moment after the tap. The choice itself must not wait: Add to Cart may come next.
  const [sku, setSku] = useState(query.get('pack'));
  const packs = detail ? packsByPrice(detail) : [];
  const pack = chosenPack(packs, sku);
  const isHydrated = useHydrated('heavy');
  const box = detail?.boxes?.[pack?.sku ?? ''];
  const labelled = detail && { ...detail, ...box?.label };

  function choose(next: string): void {
    setSku(next);
    setQuery({ pack: next }, { replace: true });
  }

  return (
    <article className="page">
      {detail ? <ProductSeo product={detail} pack={pack} /> : <Title page={product.name} />}
      <nav aria-label={t('product.path')} className={styles.path}>
        <Link to="/shop">{t('nav.shop')}</Link>
        <ChevronRight size={16} />
        <Link to={shopPath({ category: product.category })}>{localName(product.category)}</Link>
      </nav>
      <div className={styles.product}>
        <Gallery product={product}>{detail && <WishlistButton product={detail} pack={pack} />}</Gallery>
        <div className={`stack ${styles.buying}`}>
          <Heading product={product} diet={labelled?.diet ?? null} />
          {detail ? (
            <>
              {/* A tap before the script has come would tick one pack, and leave another to be bought. */}
              <Choices legend={t('product.pack')} disabled={!isHydrated}>
                {packs.map((each) => (
                  <Choice
                    key={each.sku}
                    name="pack"
                    checked={each === pack}
                    disabled={each.quantity === 0}
                    onChange={() => choose(each.sku)}
                  >
                    <strong>{packText(each)}</strong>
                    <span className="figure">
                      {each.quantity > 0 ? formatRupees(each.price) : t('product.outOfStock')}
                    </span>
                  </Choice>
                ))}
              </Choices>
              {pack && <BuyBox key={pack.sku} product={detail} pack={pack} />}
              {box && <BoxList packs={box.packs} size={pack?.fillable?.size} />}
              {pack && <DeliveryCheck product={detail} sku={pack.sku} />}
              <DeliveryNotes product={detail} />
            </>
          ) : (
            <Placeholder />
          )}
        </div>
        {labelled && (
          <BelowFold>
            <div className={`stack ${styles.details}`}>
              <ProductTabs product={labelled} />
              <LabelFacts product={labelled} pack={pack} />
            </div>
          </BelowFold>
        )}
      </div>
    </article>
  );
}

function Skeleton(): ReactNode {
  return (
    <div className={`page ${styles.product} ${styles.skeleton}`}>
      <Title page={t('page.loading')} />
      <h1 className="unseen">{t('page.loading')}</h1>
      <i />
      <Placeholder />
    </div>
  );
}

export default function ProductPage(): ReactNode {
  const { slug = '' } = useParams();
  const { data: product, error, mutate } = usePublicQuery('GET /api/products/:id', { id: slug });
  const state: Partial<FromCard> | null = useLocation().state;

  // One that was asked for by its id, or by an old address, moves to the address that is worth sharing.
  const navigate = useNavigate();
  const movedTo = product && product.slug !== slug && productPath(product.slug);
  useEffect(() => {
    if (movedTo) void navigate(movedTo + window.location.search, { replace: true });
  }, [movedTo, navigate]);

  if (product === null) return <NotFound />;
  if (error && (!product || movedTo)) return <ErrorState isPage reason={error.message} onRetry={mutate} />;
  const shown = product ?? state?.card;
  if (!shown || movedTo) return <Skeleton />;
  return (
    <>
      <ProductView key={shown._id} product={shown} detail={product} />
      {product && (
        <BelowFold>
          <TopRated besides={product._id} />
        </BelowFold>
      )}
    </>
  );
}
