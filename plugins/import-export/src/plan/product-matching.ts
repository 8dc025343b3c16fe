import type { StoredProduct } from '@porunai/catalogue/service';
import { nameKey } from '@porunai/domain/catalogue/import-fields';
import type { ParsedPack, ParsedProduct, ProductValues, Issue, Located } from '../parse/parsed-file';
import { issueAt } from '../import/messages';
import { hasSize } from './pack-matching';
import type { PlanContext, Target } from './plan';
import type { ShopState } from './shop-state';

// Which product of the shop each product of the file is: by handle, else by SKU, else by name.

/** More products than this under one name means a wrong column. They are refused together, as too many packs. */
const MAX_NAMESAKES = 100;

export function handleOf({ handle }: ParsedProduct): string | undefined {
  return handle?.value.normalize().toLowerCase();
}

export function locatedFields(parsed: ParsedProduct): [keyof ProductValues, Located<unknown>][] {
  const { row: _row, pictures: _pictures, packs: _packs, ...fields } = parsed;
  return Object.entries(fields).filter(([, located]) => located) as [keyof ProductValues, Located<unknown>][];
}

function ownerOf({ sku }: ParsedPack, shop: ShopState): StoredProduct | undefined {
  return sku && shop.packByCode(sku.value)?.product;
}

/** Products that share a name are told apart by their district, or else by their pack sizes. */
function byName(parsed: ParsedProduct, candidates: StoredProduct[]): Target {
  const matchers = [
    ({ district }: StoredProduct) => nameKey(district?.name ?? '') === nameKey(parsed.district?.value ?? '?'),
    (product: StoredProduct) =>
      parsed.packs.some(({ size }) => size && product.packs.some((pack) => hasSize(pack, size.value))),
  ];
  const [before, twin] = matchers.reduce(
    (left, matcher) => (left.some(matcher) ? left.filter(matcher) : left),
    candidates,
  );
  if (!twin || !parsed.name) return { before, parsed, isByName: true, problems: [] };
  return {
    parsed,
    problems: [issueAt(parsed.name, 'nameTwice', { name: parsed.name.value, count: candidates.length })],
  };
}

function elsewhere({ row, sku }: ParsedPack, owner: StoredProduct, name: string | null | undefined): Issue {
  return issueAt(sku ?? { row }, 'skuElsewhere', {
    sku: sku?.value ?? '',
    owner: owner.name ?? '',
    name: name ?? '',
  });
}

/** Products that the file itself tells apart stay apart, even under one name. The surer matchers choose first. */
function matchWhole(products: ParsedProduct[], { shop, format }: PlanContext): Target[] {
  const targets = products.map(
    (parsed): Target => ({ parsed, before: shop.bySlug.get(handleOf(parsed) ?? ''), problems: [] }),
  );
  const claimed = new Set(targets.map(({ before }) => before));
  const matchers: ((parsed: ParsedProduct) => Partial<Target>)[] = [
    ({ packs }) => ({
      before: packs.map((pack) => ownerOf(pack, shop)).find((owner) => owner && !claimed.has(owner)),
    }),
    (parsed) => {
      const hasOtherHandle = ({ documentId }: StoredProduct): boolean =>
        format === 'shopify' && Boolean(shop.history.products.get(documentId)?.handle);
      return byName(
        parsed,
        shop.named(parsed.name?.value ?? '').filter((one) => !claimed.has(one) && !hasOtherHandle(one)),
      );
    },
  ];
  for (const matcher of matchers) {
    for (const target of targets.filter(({ before }) => !before))
      claimed.add(Object.assign(target, matcher(target.parsed)).before);
  }
  for (const { parsed, before, problems } of targets) {
    for (const pack of parsed.packs) {
      const owner = ownerOf(pack, shop);
      if (owner && owner !== before)
        problems.push(elsewhere(pack, owner, parsed.name?.value ?? before?.name));
    }
  }
  return targets;
}

/** What some of a product's rows say. */
export function partOf(parsed: ParsedProduct, isMine: (row: number) => boolean): ParsedProduct {
  const packs = parsed.packs.filter(({ row }) => isMine(row));
  return {
    ...Object.fromEntries(locatedFields(parsed).filter(([, { row }]) => isMine(row))),
    row: packs[0]?.row ?? parsed.row,
    pictures: parsed.pictures.filter(({ row }) => isMine(row)),
    packs,
  };
}

/** Rows of a list that share a name. Each goes where its SKU says, and those without one go with the first. */
function matchRows(parsed: ParsedProduct, shop: ShopState): Target[] {
  const named = shop.named(parsed.name?.value ?? '');
  const ownerAt = new Map(parsed.packs.map((pack) => [pack.row, ownerOf(pack, shop)]));
  const owners = [...new Set(ownerAt.values())].filter((owner) => owner !== undefined);
  if (owners.length === 0) return [byName(parsed, named)];

  const home = owners.find((owner) => named.includes(owner)) ?? owners[0];
  if (owners.length > MAX_NAMESAKES) return [{ before: home, parsed, problems: [] }];
  return owners.map((before) => {
    const part =
      owners.length === 1 ? parsed : partOf(parsed, (row) => (ownerAt.get(row) ?? home) === before);
    const isByName = named.includes(before);
    // The SKU says one product and the name another: more likely a typo than a new name.
    const mismatches =
      (named.length > 0 || owners.length > 1) && !isByName
        ? part.packs.filter((pack) => ownerOf(pack, shop))
        : [];
    return {
      before,
      parsed: part,
      isByName,
      problems: mismatches.map((pack) => elsewhere(pack, before, parsed.name?.value)),
    };
  });
}

function mergeTargets(target: Target, { parsed, problems, isByName }: Target): void {
  const name = target.before?.name ?? '';
  for (const [field, located] of locatedFields(parsed)) {
    const first = target.parsed[field];
    if (!first) Object.assign(target.parsed, { [field]: located });
    else if (field === 'name' && isByName && target.isByName) continue;
    else if (
      field !== 'handle' &&
      nameKey(JSON.stringify(first.value)) !== nameKey(JSON.stringify(located.value))
    )
      target.problems.push(issueAt(located, 'twoValues', { row: first.row, name }));
  }
  target.parsed.packs.push(...parsed.packs);
  target.parsed.pictures.push(...parsed.pictures);
  target.problems.push(...problems);
}

/** One target for each product, in the file's order. */
export function matchProducts(products: ParsedProduct[], context: PlanContext): Target[] {
  const isWhole = ({ handle }: ParsedProduct): boolean => Boolean(handle) || context.format === 'woocommerce';
  const matches = [
    ...matchWhole(products.filter(isWhole), context),
    ...products.filter((parsed) => !isWhole(parsed)).flatMap((parsed) => matchRows(parsed, context.shop)),
  ].sort((one, other) => one.parsed.row - other.parsed.row);

  const targets = new Map<object, Target>();
  for (const match of matches) {
    const earlier = match.before && targets.get(match.before);
    if (earlier) mergeTargets(earlier, match);
    else targets.set(match.before ?? match, match);
  }
  return [...targets.values()];
}
