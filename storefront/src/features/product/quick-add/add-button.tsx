import type { Product } from '@porunai/domain/api/catalogue/products';
import { productPath } from '@porunai/domain/pages/links';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useHydrated } from '../../../browser/use-hydrated';
import { t } from '../../../text/t';
import { CardIcon } from '../../../ui/display/card-icon';
import { Button } from '../../../ui/forms/button';
import { useAddToCart } from '../../cart/use-add-to-cart';
import type { Pack } from '../packs';
import { PackSheet } from './pack-sheet';

/** Adds a product's only pack to the cart, or asks which of several. A box to fill is filled on its own page. */
export function AddButton({ product, packs }: { product: Product; packs: Pack[] }): ReactNode {
  const addToCart = useAddToCart();
  const [isAsking, setAsking] = useState(false);
  const navigate = useNavigate();
  const only = packs.length === 1 ? packs[0] : undefined;
  const isToFill = packs.some(({ fillable }) => fillable);

  function add(): void {
    if (isToFill) return void navigate(productPath(product.slug));
    if (only) return addToCart(product, only);
    setAsking(true);
  }

  return (
    <>
      <Button
        variant="outline"
        aria-label={t('card.addOf', { name: product.name })}
        aria-haspopup={only || isToFill ? undefined : 'dialog'}
        aria-disabled={!useHydrated()}
        onClick={add}
      >
        <CardIcon name="basket" size={20} />
        <span>{t('card.add')}</span>
      </Button>
      {isAsking && <PackSheet product={product} packs={packs} onClose={() => setAsking(false)} />}
    </>
  );
}
