import type { Product, ServedPack } from '@porunai/domain/api/catalogue/products';
import type { ShownPack } from '@porunai/domain/api/customers/packs';
import { isWholePaise, MAX_PRICE, toRupees } from '@porunai/domain/money/paise';
import { localLabel, packLabel } from '@porunai/domain/catalogue/pack';

type Essential = 'sku' | 'productId' | 'slug' | 'name' | 'weight' | 'image' | 'price';

/** A pack as the shopper saw it. Only its SKU and filling count: the rest is what to show until the server answers. */
export type ChosenPack = Pick<ShownPack, Essential> & Partial<ShownPack>;

export function chosenPack(product: Product, pack: ServedPack): ChosenPack {
  const { _id, slug, name, subtitle, description, category, district, ratingValue } = product;
  const variant = product.variants.find(({ weights }) => weights.some(({ sku }) => sku === pack.sku));
  return {
    ...{ productId: _id, slug, name, subtitle, description, category, district, ratingValue },
    sku: pack.sku,
    image: product.pictures[0]?.thumbnail ?? product.image,
    weight: localLabel(packLabel({ ...pack, variant: variant?.name })),
    variantIndex: variant?.index,
    weightIndex: pack.index,
    price: pack.price,
    available: pack.quantity,
    madeToOrder: pack.madeToOrder,
    maxQuantity: pack.maxQuantity,
  };
}

function isPrice(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= toRupees(MAX_PRICE) && isWholePaise(value);
}

function isPackList(list: unknown = []): boolean {
  return Array.isArray(list) && list.every((one) => typeof one?.sku === 'string' && one.quantity > 0);
}

/** Whether something read from storage can be shown, and sent to the server, without harm. */
export function isChosenPack(value: unknown): value is ChosenPack {
  const pack: Record<string, unknown> = Object(value);
  const { sku, productId, slug, name, weight, image, description = '', district = '' } = pack;
  const { price, originalPrice = 0, mrp = 0, addedPrice = 0, available = 0, maxQuantity = 1 } = pack;
  return (
    [sku, productId, slug, name, weight, image, description, district].every(
      (text) => typeof text === 'string',
    ) &&
    [sku, productId].every((id) => /^\S{1,64}$/.test(String(id))) &&
    [price, originalPrice, mrp, addedPrice].every(isPrice) &&
    [available, maxQuantity].every(Number.isInteger) &&
    [pack.filling, pack.contents].every(isPackList)
  );
}
