import type { Product } from '@porunai/domain/api/catalogue';
import { formatRupees, toPaise, toRupees } from '@porunai/domain/money';
import { MAX_LINES, packLabel } from '@porunai/domain/pack';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useShop } from '../../api/use-call';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { Button } from '../../ui/button';
import { Stepper } from '../../ui/stepper';
import { useToast } from '../../ui/use-toast';
import { addToCart, type CartLine, type DirectCheckout } from '../cart/cart';
import type { Pack } from './packs';
import styles from './product-page.module.css';

/** Price, quantity and the two buttons, for one pack. */
export function BuyBox({ product, pack }: { product: Product; pack: Pack }): ReactNode {
  const navigate = useNavigate();
  const [toast, showToast] = useToast(2);
  const [wanted, setWanted] = useState(1);
  const max = Math.min(useShop().maxPerPack, pack.quantity);
  const quantity = Math.max(1, Math.min(wanted, max));
  const canBuy = useHydrated() && max > 0;

  const line: CartLine = {
    sku: pack.sku,
    productId: product._id,
    slug: product.slug,
    name: product.name,
    weight: packLabel(pack),
    image: product.pictures[0]?.thumbnail ?? product.image,
    price: pack.price,
    quantity,
  };

  function add(): void {
    const result = addToCart(line, max);
    if (result === 'added') showToast('success', t('product.added', { name: product.name }));
    else
      showToast('info', t(result === 'packFull' ? 'product.full' : 'product.cartFull', { limit: MAX_LINES }));
  }

  function buyNow(): void {
    void navigate('/checkout', {
      state: { directCheckout: true, cartItems: [line] } satisfies DirectCheckout,
    });
  }

  return (
    <>
      <div className={styles.amount}>
        <div>
          <p className={`${styles.price} figure`}>{formatRupees(toRupees(toPaise(pack.price) * quantity))}</p>
          <p className="quiet">{t('product.taxes')}</p>
        </div>
        {max > 0 && (
          <div>
            <Stepper name={product.name} value={quantity} max={max} onChange={setWanted} />
            <p className="quiet">{t(max === 1 ? 'product.maxOne' : 'product.max', { count: max })}</p>
          </div>
        )}
      </div>
      {max > 0 ? (
        <p className={styles.inStock}>
          {t(pack.quantity === 1 ? 'product.availableOne' : 'product.available', { count: pack.quantity })}
        </p>
      ) : (
        <p className={styles.noStock}>{t('product.outOfStock')}</p>
      )}
      <div className={styles.buttons}>
        <Button look="outline" disabled={!canBuy} onClick={add}>
          {t('product.add')}
        </Button>
        <Button disabled={!canBuy} onClick={buyNow}>
          {t('product.buy')}
        </Button>
      </div>
      {toast}
    </>
  );
}
