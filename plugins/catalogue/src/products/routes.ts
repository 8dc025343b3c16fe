import { isDeepStrictEqual } from 'node:util';
import type { ProductDetail } from '@porunai/domain/api/catalogue/products';
import type { ProductInput } from '@porunai/domain/api/catalogue/editing';
import type { SentPicture } from '@porunai/domain/api/shapes';
import { kindOf, packKey, type PackDraft } from '@porunai/domain/catalogue/pack';
import { findDistrict } from '@porunai/domain/delivery/places';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { keepTamil } from '@porunai/domain/i18n/tamil/content-fields';
import type { Actor } from '@porunai/inventory/service';
import { catchUp } from '@porunai/kit/changes/change-log';
import { invalidContent, notFound, ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { withPictures, type PictureShelf } from '@porunai/media/service';
import { withContents } from '../boxes/listings';
import { listingOf, type ListedPack } from '../read-model/listing';
import { availableOf, levelOf } from '../read-model/products';
import { detailOf } from '../read-model/views';
import { findAll } from '../entries/repository';
import type { GroupKind, StoredProduct } from '../entries/stored';
import { deleteContent, saveContent } from '../entries/save';
import { findGroup } from '../groups/writer';

type Variants = NonNullable<ProductInput['variants']>;
type SentPack = Variants[number]['weights'][number];

/** On sale or not, by its id or its slug. */
async function existingProduct(id: string): Promise<StoredProduct> {
  const [product] = await findAll('product', { $or: [{ documentId: id }, { slug: id }] });
  if (!product) throw notFound('product.unknown');
  return product;
}

async function groupId(kind: GroupKind, name: string | null | undefined): Promise<string | null | undefined> {
  if (!name) return name;
  const otherSpelling = kind === 'district' ? findDistrict(name) : undefined;
  const group = (await findGroup(kind, name)) ?? (otherSpelling && (await findGroup(kind, otherSpelling)));
  if (!group) throw invalidContent([errorAt([kind], 'group.unknown', { kind, name })]);
  return group.documentId;
}

function earlierPackOf(
  sent: SentPack,
  variant: string | null,
  earlier: ListedPack[],
): ListedPack | undefined {
  const kind = kindOf({ ...sent, variant });
  return (
    earlier.find(({ sku }) => sku === sent.sku) ??
    earlier.find((each) => kind && packKey(each) === packKey(kind))
  );
}

/**
 * What is served of a pack is what can be bought: no count if it is made to order or a box, and without batches that are too
 * old. So a quantity that only repeats that figure changes nothing, and one that expects it expects the whole shelf.
 */
function stockEditOf(
  sent: SentPack,
  variant: string | null,
  earlier: ListedPack[],
): Pick<typeof sent, 'quantity' | 'expectedQuantity'> | null {
  const { quantity, expectedQuantity } = sent;
  const pack = earlierPackOf(sent, variant, earlier);
  if (!pack) return { quantity, expectedQuantity };
  const [served, level] = [availableOf(pack), levelOf(pack.sku)];
  const expectsServed = !pack.madeToOrder && expectedQuantity === served;
  const isEcho = quantity === served && (expectedQuantity === undefined || expectsServed);
  if (isEcho && (pack.madeToOrder || pack.box || served !== level)) return null;
  return { quantity, expectedQuantity: expectsServed ? level : expectedQuantity };
}

/** With neither field, the pack stays what it is. Whether a box is made to order follows from its contents. */
function boxIn(contents: SentPack['contents'], fillable: SentPack['fillable']): PackDraft {
  if (!contents && !fillable) return contents === undefined && fillable === undefined ? {} : { box: null };
  return { box: { ...(contents && { contents }), ...(fillable && { fillable }) }, madeToOrder: null };
}

const FROM_CONTENTS = [
  'diet',
  'ingredients',
  'allergens',
  'shelfLifeDays',
  'zones',
  'hsn',
  'gstPercent',
] as const;

/** Whether a pack will be no box after this save. Its product then needs a label and a tax rate of its own. */
function leavesLoosePack(variants: Variants, earlier: ListedPack[]): boolean {
  return variants.some(({ name, weights }, index) => {
    const variant = name ?? earlier.find((pack) => pack.variantIndex === index)?.variant ?? null;
    return weights.some((sent) => {
      const { box = earlierPackOf(sent, variant, earlier)?.box } = boxIn(sent.contents, sent.fillable);
      return !box;
    });
  });
}

/** What only repeats what a box's product took from its contents is not kept, or it would no longer follow them. */
function withoutEchoes(input: ProductInput, before: StoredProduct | undefined): ProductInput {
  const listing = before && withContents(listingOf(before));
  if (!listing?.written || leavesLoosePack(input.variants ?? [], listing.packs)) return input;
  const served = { ...listing.facts, ...listing.notes };
  const echoes = FROM_CONTENTS.filter((field) => isDeepStrictEqual(input[field], served[field]));
  return { ...input, ...Object.fromEntries(echoes.map((field) => [field, undefined])) };
}

/** The CMS keeps packs in one list, and tells variants apart by name. One that is sent without keeps the name it had. */
function packsOf(
  variants: Variants,
  before: StoredProduct | undefined,
  reason: string | undefined,
): object[] {
  const earlier = before ? withContents(listingOf(before)).packs : [];
  return variants.flatMap(({ name, nameTa, weights }, index) => {
    const known = earlier.find((pack) => weights.some(({ sku }) => sku === pack.sku));
    const had = (known ?? earlier.find((pack) => pack.variantIndex === index))?.variant;
    const mayBeBare = index === 0 || (known && !known.variant && variants[0]?.name);
    const variant = (name === undefined ? had : name) || (mayBeBare ? null : `Variant ${index + 1}`);
    return weights.map((sent) => {
      const {
        unit,
        price,
        originalPrice,
        quantity: _level,
        expectedQuantity: _seen,
        contents,
        fillable,
        ...fields
      } = sent;
      const edit = stockEditOf(sent, variant, earlier);
      return {
        ...fields,
        ...boxIn(contents, fillable),
        variant,
        variantTa: nameTa,
        unit: unit ?? null,
        price: originalPrice ?? price,
        stock: edit && { ...edit, reason },
      };
    });
  });
}

/** Names an error's fields as the caller did: variants.0.weights.1.price for packs.1.price. */
function withApiFieldPaths(error: unknown, variants: Variants = []): never {
  if (error instanceof ApiError && error.body.fields) {
    const places = variants.flatMap(({ weights }, at) =>
      weights.map((_, index) => `variants.${at}.weights.${index}`),
    );
    const rename = (path: string): string =>
      path
        .replace(/^packs(?:\.(\d+))?/, (_, index?: string) => places[Number(index)] ?? 'variants')
        .replace(/\.stock$/, '.quantity')
        .replace(/\.box$/, '.contents');
    error.extra.fields = Object.fromEntries(
      Object.entries(error.body.fields).map(([path, text]) => [rename(path), text]),
    );
  }
  throw error;
}

/** The pictures that are kept, then the new ones. A request that says nothing of those to keep keeps them all. */
async function picturesOf(
  { existingImages, images }: ProductInput,
  before: StoredProduct | undefined,
  shelf: PictureShelf,
): Promise<number[] | undefined> {
  if (!existingImages && !images) return undefined;
  const isNew = (image: SentPicture): boolean => typeof image !== 'string' || image.startsWith('data:');
  const namesKept = existingImages || !images?.length || !images.every(isNew);
  const ids = namesKept ? [] : (before?.images ?? []).map(({ id }) => id);
  for (const address of existingImages ?? []) ids.push(await shelf.file(address, ['existingImages']));
  for (const image of images ?? []) ids.push(await shelf.file(image, ['images']));
  return [...new Set(ids)];
}

async function toResponse(product: StoredProduct): Promise<ProductDetail> {
  await catchUp();
  return detailOf(withContents(listingOf(product)));
}

async function save(input: ProductInput, actor: Actor, before?: StoredProduct): Promise<ProductDetail> {
  const { variants, existingImages: _kept, stockReason, ...fields } = withoutEchoes(input, before);
  if (!variants && !before) throw invalidContent([errorAt(['variants'], 'product.noVariant')]);
  const data = {
    ...fields,
    onSale: input.onSale ?? true,
    category: await groupId('category', input.category),
    district: await groupId('district', input.district),
    packs: variants && packsOf(variants, before, stockReason),
  };
  keepTamil([data.packs, data.faqs], [before?.packs, before?.faqs]);
  const saved = await withPictures(async (shelf) =>
    saveContent(
      'product',
      before?.documentId,
      { ...data, images: await picturesOf(input, before, shelf) },
      actor,
    ),
  ).catch((error: unknown) => withApiFieldPaths(error, variants));
  return toResponse(saved);
}

export const productRoutes: Route[] = [
  route('POST /api/products', ({ input, caller }) => save(input, caller)),
  route('PUT /api/products/:id', async ({ input: { id, ...input }, caller }) =>
    save(input, caller, await existingProduct(id)),
  ),
  route('PUT /api/products/:id/trending', async ({ input: { id, isTrending }, caller }) =>
    toResponse(await saveContent('product', (await existingProduct(id)).documentId, { isTrending }, caller)),
  ),
  route('DELETE /api/products/:id', async ({ input }) =>
    deleteContent('product', (await existingProduct(input.id)).documentId),
  ),
];
