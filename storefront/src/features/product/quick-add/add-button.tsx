import type { Product } from '@porunai/domain/api/catalogue/products';
import { localPath } from '@porunai/domain/i18n/locale';
import { productPath } from '@porunai/domain/pages/links';
import { ShoppingBasket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { withBusyBar } from '../../../browser/busy-bar';
import { useHydrated } from '../../../browser/use-hydrated';
import { t } from '../../../text/t';
import { Button } from '../../../ui/forms/button';
import { useAddToCart } from '../../cart/use-add-to-cart';
import type { Pack } from '../packs';

type SheetModule = typeof import('./pack-sheet');

/** Adds a product's only pack to the cart, or asks which of several. A box to fill is filled on its own page. */
export function AddButton({ product, packs }: { product: Product; packs: Pack[] }): ReactNode {
  const addToCart = useAddToCart();
  const [sheet, setSheet] = useState<SheetModule>();
  const navigate = useNavigate();
  const only = packs.length === 1 ? packs[0] : undefined;
  const isToFill = packs.some(({ fillable }) => fillable);

  function add(): void {
    if (isToFill) return void navigate(productPath(product.slug));
    if (only) return addToCart(product, only);
    // If the sheet's script doesn't come, the product's own page offers the same packs.
    withBusyBar(import('./pack-sheet')).then(setSheet, () =>
      window.location.assign(localPath(productPath(product.slug))),
    );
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
        <ShoppingBasket size={20} />
        <span>{t('card.add')}</span>
      </Button>
      {sheet && <sheet.PackSheet product={product} packs={packs} onClose={() => setSheet(undefined)} />}
    </>
  );
}
