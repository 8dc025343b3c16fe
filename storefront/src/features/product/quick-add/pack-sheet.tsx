import type { Product } from '@porunai/domain/api/catalogue/products';
import { maxPurchasable } from '@porunai/domain/orders/cart';
import { Plus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import { Drawer } from '../../../ui/layout/drawer';
import { cart } from '../../cart/cart';
import { useAddToCart } from '../../cart/use-add-to-cart';
import { packText, type Pack } from '../packs';
import { Price } from '../price';
import styles from './pack-sheet.module.css';

function noteOn(pack: Pack, count: number, most: number): string | undefined {
  if (most === 0) return t('product.outOfStock');
  if (count > 0) return t(count < most ? 'card.inCart' : 'card.mostInCart', { count });
  return pack.madeToOrder ? t('product.madeToOrder') : undefined;
}

function PackButton({ pack, onAdd }: { pack: Pack; onAdd(): void }): ReactNode {
  const count = cart.use().items.find(({ sku }) => sku === pack.sku)?.quantity ?? 0;
  const most = maxPurchasable({ ...pack, available: pack.quantity }, useShop().maxQuantity);
  const canAdd = count < most;
  return (
    // Not `disabled`, so that the keyboard still reaches the reason.
    <button type="button" className={styles.pack} aria-disabled={!canAdd} onClick={() => canAdd && onAdd()}>
      <span>
        <strong>{packText(pack)}</strong> <small>{noteOn(pack, count, most)}</small>
      </span>{' '}
      <span className={styles.price}>
        <Price of={pack} />
      </span>{' '}
      <i>
        {canAdd && (
          <>
            <Plus size={20} />
            <span className="unseen">{t('card.add')}</span>
          </>
        )}
      </i>
    </button>
  );
}

interface Props {
  product: Product;
  packs: Pack[];
  onClose(): void;
}

/** A tap on a pack adds one of it, and closes the sheet. */
export function PackSheet({ product, packs, onClose }: Props): ReactNode {
  const addToCart = useAddToCart();
  const { key } = useLocation();
  // Back changes the page behind it, which closes it too.
  const [openOn, setOpenOn] = useState<string | undefined>(key);
  const isOpen = openOn === key;
  // Only after the drawer has closed, or the browser would not give the focus back.
  useEffect(() => void (isOpen || onClose()), [isOpen, onClose]);

  function add(pack: Pack): void {
    setOpenOn(undefined);
    addToCart(product, pack);
  }

  // Outside the card, whose styles would reach into it.
  return createPortal(
    <Drawer title={product.name} isAtBottom isOpen={isOpen} onClose={() => setOpenOn(undefined)}>
      <fieldset className={styles.packs}>
        <legend className="quiet">{t('product.pack')}</legend>
        {packs.map((pack) => (
          <PackButton key={pack.sku} pack={pack} onAdd={() => add(pack)} />
        ))}
      </fieldset>
    </Drawer>,
    document.body,
  );
}
