import { nameKey } from '@porunai/domain/catalogue/import-fields';
import type { StoredProduct } from '../../stored';
import type { FilePack, FileProduct, ProductValues, Remark, Said } from '../catalogue-file';
import { remarkAt } from '../import-sentences';
import { hasSize } from './pack-matching';
import type { Circumstances, Target } from './plan';
import type { ShopState } from './shop-state';

// Which product of the shop each product of the file is: by handle, else by SKU, else by name.

/** More products than this under one name means a wrong column. They are refused together, as too many packs. */
const MOST_NAMESAKES = 100;

export function handleOf({ handle }: FileProduct): string | undefined {
  return handle?.value.normalize().toLowerCase();
}

export function sayings(said: FileProduct): [keyof ProductValues, Said<unknown>][] {
  const { row: _row, pictures: _pictures, packs: _packs, ...fields } = said;
  return Object.entries(fields).filter(([, saying]) => saying) as [keyof ProductValues, Said<unknown>][];
}

function ownerOf({ sku }: FilePack, shop: ShopState): StoredProduct | undefined {
  return sku && shop.packCalled(sku.value)?.product;
}

/** Products that share a name are told apart by their district, or else by their pack sizes. */
function byName(said: FileProduct, candidates: StoredProduct[]): Target {
  const clues = [
    ({ district }: StoredProduct) => nameKey(district?.name ?? '') === nameKey(said.district?.value ?? '?'),
    (product: StoredProduct) =>
      said.packs.some(({ size }) => size && product.packs.some((pack) => hasSize(pack, size.value))),
  ];
  const [before, twin] = clues.reduce(
    (left, clue) => (left.some(clue) ? left.filter(clue) : left),
    candidates,
  );
  if (!twin || !said.name) return { before, said, isByName: true, problems: [] };
  return {
    said,
    problems: [remarkAt(said.name, 'nameTwice', { name: said.name.value, count: candidates.length })],
  };
}

function elsewhere({ row, sku }: FilePack, owner: StoredProduct, name: string | null | undefined): Remark {
  return remarkAt(sku ?? { row }, 'skuElsewhere', {
    sku: sku?.value ?? '',
    owner: owner.name ?? '',
    name: name ?? '',
  });
}

/** Products that the file itself tells apart stay apart, even under one name. The surer clues choose first. */
function matchWhole(products: FileProduct[], { shop, format }: Circumstances): Target[] {
  const targets = products.map(
    (said): Target => ({ said, before: shop.byAddress.get(handleOf(said) ?? ''), problems: [] }),
  );
  const claimed = new Set(targets.map(({ before }) => before));
  const clues: ((said: FileProduct) => Partial<Target>)[] = [
    ({ packs }) => ({
      before: packs.map((pack) => ownerOf(pack, shop)).find((owner) => owner && !claimed.has(owner)),
    }),
    (said) => {
      const hasOtherHandle = ({ documentId }: StoredProduct): boolean =>
        format === 'shopify' && Boolean(shop.memory.products.get(documentId)?.handle);
      return byName(
        said,
        shop.named(said.name?.value ?? '').filter((one) => !claimed.has(one) && !hasOtherHandle(one)),
      );
    },
  ];
  for (const clue of clues) {
    for (const target of targets.filter(({ before }) => !before))
      claimed.add(Object.assign(target, clue(target.said)).before);
  }
  for (const { said, before, problems } of targets) {
    for (const pack of said.packs) {
      const owner = ownerOf(pack, shop);
      if (owner && owner !== before) problems.push(elsewhere(pack, owner, said.name?.value ?? before?.name));
    }
  }
  return targets;
}

/** What some of a product's rows say. */
function partOf(said: FileProduct, isMine: (row: number) => boolean): FileProduct {
  const packs = said.packs.filter(({ row }) => isMine(row));
  return {
    ...Object.fromEntries(sayings(said).filter(([, { row }]) => isMine(row))),
    row: packs[0]?.row ?? said.row,
    pictures: said.pictures.filter(({ row }) => isMine(row)),
    packs,
  };
}

/** Rows of a list that share a name. Each goes where its SKU says, and those without one go with the first. */
function matchRows(said: FileProduct, shop: ShopState): Target[] {
  const named = shop.named(said.name?.value ?? '');
  const ownerAt = new Map(said.packs.map((pack) => [pack.row, ownerOf(pack, shop)]));
  const owners = [...new Set(ownerAt.values())].filter((owner) => owner !== undefined);
  if (owners.length === 0) return [byName(said, named)];

  const home = owners.find((owner) => named.includes(owner)) ?? owners[0];
  if (owners.length > MOST_NAMESAKES) return [{ before: home, said, problems: [] }];
  return owners.map((before) => {
    const part = owners.length === 1 ? said : partOf(said, (row) => (ownerAt.get(row) ?? home) === before);
    const isByName = named.includes(before);
    // The SKU says one product and the name another: more likely a slip than a new name.
    const slips =
      (named.length > 0 || owners.length > 1) && !isByName
        ? part.packs.filter((pack) => ownerOf(pack, shop))
        : [];
    return {
      before,
      said: part,
      isByName,
      problems: slips.map((pack) => elsewhere(pack, before, said.name?.value)),
    };
  });
}

function absorb(target: Target, { said, problems, isByName }: Target): void {
  const name = target.before?.name ?? '';
  for (const [field, saying] of sayings(said)) {
    const first = target.said[field];
    if (!first) Object.assign(target.said, { [field]: saying });
    else if (field === 'name' && isByName && target.isByName) continue;
    else if (
      field !== 'handle' &&
      nameKey(JSON.stringify(first.value)) !== nameKey(JSON.stringify(saying.value))
    )
      target.problems.push(remarkAt(saying, 'twoValues', { row: first.row, name }));
  }
  target.said.packs.push(...said.packs);
  target.said.pictures.push(...said.pictures);
  target.problems.push(...problems);
}

/** One target for each product, in the file's order. */
export function matchProducts(products: FileProduct[], circumstances: Circumstances): Target[] {
  const isWhole = ({ handle }: FileProduct): boolean =>
    Boolean(handle) || circumstances.format === 'woocommerce';
  const matches = [
    ...matchWhole(products.filter(isWhole), circumstances),
    ...products.filter((said) => !isWhole(said)).flatMap((said) => matchRows(said, circumstances.shop)),
  ].sort((one, other) => one.said.row - other.said.row);

  const targets = new Map<object, Target>();
  for (const match of matches) {
    const earlier = match.before && targets.get(match.before);
    if (earlier) absorb(earlier, match);
    else targets.set(match.before ?? match, match);
  }
  return [...targets.values()];
}
