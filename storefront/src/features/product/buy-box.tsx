import type { Product } from '@porunai/domain/api/catalogue/products';
import { maxPurchasable } from '@porunai/domain/orders/cart';
import { formatRupees, toPaise, toRupees } from '@porunai/domain/money/paise';
import { useState, type ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { Notice } from '../../ui/feedback/notice';
import { Stepper } from '../../ui/forms/stepper';
import { useAddToCart } from '../cart/use-add-to-cart';
import { useDirectCheckout } from '../cart/use-direct-checkout';
import { FillButton } from './boxes/fill-button';
import { unitPriceText } from './details/label-facts';
import { packText, type Pack } from './packs';
import { Price, Saving } from './price';
import styles from './product-page.module.css';
import { StockAlert } from './stock-alert/stock-alert';

function stockText({ madeToOrder, quantity: count }: Pack): string {
  if (madeToOrder) return t('product.madeToOrder');
  return t(count === 1 ? 'product.availableOne' : 'product.available', { count });
}

/** Price, quantity and the two buttons, for one pack. */
export function BuyBox({ product, pack }: { product: Product; pack: Pack }): ReactNode {
  const addToCart = useAddToCart();
  const { buyNow } = useDirectCheckout();
  const [wanted, setWanted] = useState(1);
  const { maxQuantity, pauseMessage } = useShop();
  const max = maxPurchasable({ ...pack, available: pack.quantity }, maxQuantity);
  const quantity = Math.max(1, Math.min(wanted, max));
  const canBuy = useHydrated('heavy') && max > 0;
  const total = (each: number): number => toRupees(toPaise(each) * quantity);
  const [originalPrice, mrp] = [pack.originalPrice, pack.mrp].map((each) => each && total(each));

  return (
    <>
      <div className={styles.amount}>
        <div>
          <p className={styles.price}>
            <Price of={{ price: total(pack.price), originalPrice, mrp }} />
            <Saving of={pack} />
          </p>
          {originalPrice && mrp && originalPrice < mrp && (
            <p className="quiet">{t('price.withoutDeal', { price: formatRupees(originalPrice) })}</p>
          )}
          <p className="quiet">{t('product.taxes')}</p>
          <p className="quiet">{unitPriceText(pack)}</p>
        </div>
        {max > 0 && (
          <fieldset disabled={!canBuy}>
            <Stepper name={product.name} value={quantity} max={max} onChange={setWanted} />
            <p className="quiet">{t(max === 1 ? 'product.maxOne' : 'product.max', { count: max })}</p>
          </fieldset>
        )}
      </div>
      {max > 0 ? (
        <p className={styles.inStock}>{stockText(pack)}</p>
      ) : (
        <p className={styles.noStock}>{t('product.outOfStock')}</p>
      )}
      {pauseMessage && <Notice kind="info">{pauseMessage}</Notice>}
      <div className={styles.buttons}>
        <p className={styles.chosen}>
          <strong className="figure">{formatRupees(total(pack.price))}</strong>{' '}
          <span className="quiet">{t('product.chosen', { quantity, pack: packText(pack) })}</span>
        </p>
        {pack.fillable ? (
          <FillButton {...{ product, pack, quantity }} disabled={!canBuy} />
        ) : (
          <>
            <Button variant="outline" disabled={!canBuy} onClick={() => addToCart(product, pack, quantity)}>
              {t('product.add')}
            </Button>
            <Button disabled={!canBuy} onClick={() => buyNow(product, pack, quantity)}>
              {t('product.buy')}
            </Button>
          </>
        )}
      </div>
      <StockAlert product={product} chosen={pack} />
    </>
  );
}
