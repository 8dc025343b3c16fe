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
import type { StoredPack } from '../../stored';
import type { FilePack, Remark } from '../catalogue-file';
import { remarkAt } from '../import-sentences';
import type { Circumstances, Target } from './plan';

/** What a pack is when the file gives it no size. */
export const ONE_PIECE: PackSize = { value: 1, unit: 'pcs' };

export interface PackMatch {
  said: FilePack;
  before?: StoredPack;
  problem?: Remark;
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
  { said, before }: Target,
  name: string,
  { shop, namesVariants }: Circumstances,
): PackMatch[] {
  const packs = before?.packs ?? [];
  const matches: PackMatch[] = said.packs
    .filter(({ isRefused }) => !isRefused)
    .map((pack) => ({ said: pack }));
  const rows = new Map<StoredPack, number>();

  const clues: ((row: FilePack) => StoredPack[])[] = [
    ({ sku }) => packs.filter((pack) => sku && pack.sku === shop.packCalled(sku.value)?.sku),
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
  for (const clue of packs.length > 0 ? clues : []) {
    for (const match of matches.filter((one) => !one.before && !one.problem)) {
      const { row, sku, size } = match.said;
      const found = clue(match.said);
      const [pack] = found;
      if (!pack) continue;
      if (found.length > 1)
        match.problem = remarkAt(size ?? { row }, 'whichPack', {
          name,
          packs: found.map(labelOf).join(', '),
        });
      else if (rows.has(pack))
        match.problem = remarkAt(sku ?? size ?? { row }, 'packTwice', {
          row: rows.get(pack) ?? 0,
          name: packName(name, labelOf(pack)),
        });
      else rows.set((match.before = pack), row);
    }
  }
  return matches;
}
