import type { ProductDetail } from '@porunai/domain/api/catalogue/products';
import { localName } from '@porunai/domain/i18n/locale';
import { formatRupees } from '@porunai/domain/money/paise';
import { localLabel, spacedPackLabel } from '@porunai/domain/catalogue/pack';
import { unitPriceOf } from '@porunai/domain/catalogue/unit-price';
import type { ReactNode } from 'react';
import { useDistrictName, useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import type { Pack } from '../packs';
import styles from './label-facts.module.css';

export function isFood({ diet }: ProductDetail): boolean {
  return diet !== 'Not food';
}

export function unitPriceText(pack: Pack): string {
  const { price, per } = unitPriceOf(pack, pack.price);
  return t(`price.per.${per}`, { price: formatRupees(price) });
}

/** The sign that the law puts on food: a green dot or a brown triangle, in a square. */
export function DietMark({ diet }: Pick<ProductDetail, 'diet'>): ReactNode {
  if (diet !== 'Vegetarian' && diet !== 'Non-vegetarian') return null;
  const isVegetarian = diet === 'Vegetarian';
  return (
    <span className={styles.diet}>
      <svg
        viewBox="0 0 18 18"
        width={18}
        height={18}
        color={isVegetarian ? '#0f7b2f' : '#7b3014'}
        aria-hidden="true"
      >
        <path d="M1 1h16v16H1Z" fill="#fff" stroke="currentColor" strokeWidth={1.5} />
        <path d={isVegetarian ? 'M9 4.5a4.5 4.5 0 1 0 .01 0' : 'm9 4 5 9H4Z'} fill="currentColor" />
      </svg>
      {t(`label.${diet}`)}
    </span>
  );
}

/** What the packet's own label would say. A line that the editor left empty is left out. */
export function LabelFacts({ product, pack }: { product: ProductDetail; pack: Pack | undefined }): ReactNode {
  const { legalName, shopName, fssai } = useShop();
  const { category, ingredients, allergens, shelfLifeDays: days, origin } = product;
  const district = useDistrictName(product.district);
  const facts = [
    ['category', localName(category)],
    ['quantity', pack && localLabel(spacedPackLabel(pack))],
    ['mrp', pack?.mrp && t('label.withTaxes', { price: formatRupees(pack.mrp) })],
    ['unitPrice', pack && unitPriceText(pack)],
    ['ingredients', ingredients],
    ['allergens', allergens],
    ['shelfLife', days && t(days === 1 ? 'label.day' : 'label.days', { days })],
    ['origin', origin || (district ? t('label.from', { district }) : t('label.india'))],
    ['seller', legalName || shopName],
    ['fssai', isFood(product) && fssai],
  ] as const;
  return (
    <section className={`card ${styles.label}`}>
      <h2>{t('label.title')}</h2>
      <dl>
        {facts.map(
          ([name, value]) =>
            Boolean(value) && (
              <div key={name}>
                <dt className="quiet">{t(`label.${name}`)}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}
