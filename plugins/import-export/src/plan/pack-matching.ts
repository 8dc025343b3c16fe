import type { StoredPack } from '@porunai/catalogue/service';
import { nameKey } from '@porunai/domain/catalogue/import-fields';
import {
  inSmallUnits,
  kindOf,
  packKey,
  packLabel,
  packName,
  type PackDraft,
  type PackSize,
} from '@porunai/domain/catalogue/pack';
import type { ParsedPack, Issue } from '../parse/parsed-file';
import { issueAt } from '../import/messages';
import type { PlanContext, Target } from './plan';

/** What a pack is when the file gives it no size. */
export const ONE_PIECE: PackSize = { value: 1, unit: 'pcs' };

export interface PackMatch {
  parsed: ParsedPack;
  before?: StoredPack;
  problem?: Issue;
}

export function labelOf(pack: PackDraft): string {
  const kind = kindOf(pack);
  return kind ? packLabel(kind) : '';
}

export function hasSize(pack: PackDraft, size: PackSize): boolean {
  const kind = kindOf(pack);
  return kind !== null && packKey(inSmallUnits(kind)) === packKey(inSmallUnits(size));
}

export function hasVariant(pack: PackDraft, variant = ''): boolean {
  return nameKey(pack.variant ?? '') === nameKey(variant);
}

/** Which of its product's packs each row is: by SKU, else by size and variant, else the only one that fits what it does say. */
export function matchPacks(
  { parsed, before }: Target,
  name: string,
  { shop, namesVariants }: PlanContext,
): PackMatch[] {
  const packs = before?.packs ?? [];
  const matches: PackMatch[] = parsed.packs
    .filter(({ isRefused }) => !isRefused)
    .map((pack) => ({ parsed: pack }));
  const rows = new Map<StoredPack, number>();

  const matchers: ((row: ParsedPack) => StoredPack[])[] = [
    ({ sku }) => packs.filter((pack) => sku && pack.sku === shop.packByCode(sku.value)?.sku),
    ({ size, variant }) =>
      packs.filter((pack) => hasSize(pack, size?.value ?? ONE_PIECE) && hasVariant(pack, variant?.value)),
    ({ size, variant }) => {
      if (!size)
        return packs.filter((pack) => !rows.has(pack) && (!variant || hasVariant(pack, variant.value)));
      return variant || namesVariants
        ? []
        : packs.filter((pack) => !rows.has(pack) && hasSize(pack, size.value));
    },
  ];
  for (const matcher of packs.length > 0 ? matchers : []) {
    for (const match of matches.filter((one) => !one.before && !one.problem)) {
      const { row, sku, size } = match.parsed;
      const found = matcher(match.parsed);
      const [pack] = found;
      if (!pack) continue;
      if (found.length > 1)
        match.problem = issueAt(size ?? { row }, 'whichPack', {
          name,
          packs: found.map(labelOf).join(', '),
        });
      else if (rows.has(pack))
        match.problem = issueAt(sku ?? size ?? { row }, 'packTwice', {
          row: rows.get(pack) ?? 0,
          name: packName(name, labelOf(pack)),
        });
      else rows.set((match.before = pack), row);
    }
  }
  return matches;
}
