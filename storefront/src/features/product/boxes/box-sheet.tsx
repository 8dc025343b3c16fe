import type { Product } from '@porunai/domain/api/catalogue/products';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import type { CartLine } from '../../cart/cart';
import { TOAST_SECONDS } from '../../cart/cart-toast';
import { chosenPack } from '../../cart/chosen-pack';
import { useAddLine } from '../../cart/use-add-to-cart';
import { useDirectCheckout } from '../../cart/use-direct-checkout';
import type { Pack } from '../packs';
import { BoxPicker, type FilledBox } from './box-picker';

interface Props {
  product: Product;
  pack: Pack;
  quantity: number;
  onClose(): void;
}

/** The shopper fills a box, and it goes to the cart or straight to checkout. */
export function BoxSheet({ product, pack, quantity, onClose }: Props): ReactNode {
  const addLine = useAddLine();
  const { buyLines } = useDirectCheckout();
  const lineOf = (box: FilledBox): CartLine => ({ ...chosenPack(product, pack), ...box, quantity });
  const add = (box: FilledBox): void =>
    addLine(lineOf(box), TOAST_SECONDS.product, (kept) => t(`cart.added.${kept}`, { name: product.name }));
  return (
    <BoxPicker
      title={product.name}
      productId={product.slug}
      sku={pack.sku}
      actions={[
        { label: t('product.add'), run: add },
        { label: t('product.buy'), run: (box) => buyLines([lineOf(box)]) },
      ]}
      onClose={onClose}
    />
  );
}
