import { localPack } from '@porunai/catalogue/service';
import { packName } from '@porunai/domain/catalogue/pack';
import { fillingNote } from '../boxes/contents';
import type { FrozenPack } from '../tables';

/** A line's product and pack, in the request's language. */
export function localLine({ sku, name, name_ta, pack }: FrozenPack): { name: string; weight: string } {
  return localPack({ sku, name, nameTa: name_ta, label: pack });
}

export function lineName(row: FrozenPack): string {
  const { name, weight } = localLine(row);
  return packName(name, weight);
}

/** For staff, where one line must be told from another. */
export function lineNameWithFilling(row: FrozenPack): string {
  return lineName(row) + fillingNote(row);
}
