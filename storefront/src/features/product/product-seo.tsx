import type { ProductDetail } from '@porunai/domain/api/catalogue/products';
import { localName, localPath } from '@porunai/domain/i18n/locale';
import { productPath, shopPath } from '@porunai/domain/pages/links';
import { formatRupees } from '@porunai/domain/money/paise';
import { worldwideGtin } from '@porunai/domain/catalogue/barcode';
import { packName } from '@porunai/domain/catalogue/pack';
import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { fullPriceOf } from '../../ui/display/struck-price';
import { PageTags, StructuredData, useAbsoluteUrl } from '../../ui/seo/page-tags';
import { Title } from '../../ui/seo/title';
import { packsByPrice, packText, type Pack } from './packs';
import { ratingFacts } from './reviews/structured-data';
import { useReviews } from './reviews/use-reviews';

function struckPriceOf(pack: Pack): object | undefined {
  const price = fullPriceOf(pack);
  const priceType = 'https://schema.org/StrikethroughPrice';
  return price > pack.price
    ? { '@type': 'UnitPriceSpecification', priceType, price, priceCurrency: 'INR' }
    : undefined;
}

/** Only buyers' ratings are among these facts. The product's own stars and its testimonials are the shop's opinion. */
export function ProductSeo({ product, pack }: { product: ProductDetail; pack: Pack | undefined }): ReactNode {
  const { name, description, category, slug, images } = product;
  const { shopName, legalName } = useShop();
  const full = useAbsoluteUrl();
  const reviews = useReviews(slug);
  const path = productPath(slug);
  const offers = packsByPrice(product).map((each) => ({
    '@type': 'Offer',
    sku: each.sku,
    gtin: worldwideGtin(each.barcode),
    name: packName(name, packText(each)),
    url: full(`${localPath(path)}?${new URLSearchParams({ pack: each.sku })}`),
    price: each.price,
    priceCurrency: 'INR',
    priceSpecification: struckPriceOf(each),
    availability: `https://schema.org/${each.quantity > 0 ? 'InStock' : 'OutOfStock'}`,
    itemCondition: 'https://schema.org/NewCondition',
    seller: { '@type': 'Organization', name: legalName || shopName },
  }));
  const trail = [
    { name: t('nav.shop'), at: '/shop' },
    { name: localName(category), at: shopPath({ category }) },
    { name, at: path },
  ].map((step, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: step.name,
    item: full(localPath(step.at)),
  }));
  // A chat's preview shows only the title and the description, so the price is in the title.
  const priced = pack && t('product.shared', { name, price: formatRupees(pack.price), pack: packText(pack) });

  return (
    <>
      <Title page={name} />
      <PageTags
        type="product"
        title={priced ?? name}
        description={description}
        path={path}
        picture={images[0]}
      />
      {pack && <meta property="product:price:amount" content={String(pack.price)} />}
      <meta property="product:price:currency" content="INR" />
      <StructuredData
        of={{
          '@type': 'Product',
          name,
          description,
          category: localName(category),
          image: images.map(full),
          offers,
          ...(reviews && ratingFacts(reviews)),
        }}
      />
      <StructuredData of={{ '@type': 'BreadcrumbList', itemListElement: trail }} />
    </>
  );
}
