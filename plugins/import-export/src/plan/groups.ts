import type { GroupKind } from '@porunai/catalogue/service';
import { nameKey } from '@porunai/domain/catalogue/import-fields';
import { findDistrict, tamilDistrictName } from '@porunai/domain/delivery/places';
import type { ShopState } from './shop-state';

export interface GroupChoice {
  name: string;
  nameTa?: string;
  /** None while it is new. */
  id?: number;
}
/** The shop's category or district of that name, or a new one. Nothing for a district that doesn't exist anywhere. */
export type GroupFinder = (kind: GroupKind, name: string) => GroupChoice | undefined;

/** Sweet is Sweets, Savoury is Savouries, and Tuticorin is Thoothukudi. */
function looseKey(kind: GroupKind, name: string): string {
  if (kind === 'district') return nameKey(findDistrict(name) ?? name);
  return nameKey(name.replaceAll('&', 'and')).replace(/ie?s$/, 'y').replace(/s$/, '');
}

export function groupFinder({ groups, formerGroupNames }: ShopState): GroupFinder {
  const exact = new Map<string, GroupChoice>();
  const loose = new Map<string, GroupChoice>();
  // A file may still call a group by the name that it had. Present names come later, and so win.
  for (const { kind, name, groupId } of formerGroupNames) {
    const group = groups[kind].find(({ documentId }) => documentId === groupId);
    if (group) loose.set(`${kind} ${looseKey(kind, name)}`, { id: group.id, name: group.name });
  }
  for (const kind of ['category', 'district'] as const) {
    for (const { id, name, nameTa } of groups[kind]) {
      const choice = { id, name };
      exact.set(`${kind} ${name.toLowerCase()}`, choice);
      for (const spelling of [nameTa, name])
        if (spelling) loose.set(`${kind} ${looseKey(kind, spelling)}`, choice);
    }
  }
  return (kind, typed) => {
    const key = `${kind} ${looseKey(kind, typed)}`;
    const known = exact.get(`${kind} ${typed.toLowerCase()}`) ?? loose.get(key);
    if (known) return known;
    const name = kind === 'district' ? findDistrict(typed) : typed.replace(/\s+/g, ' ');
    if (name) loose.set(key, { name, nameTa: kind === 'district' ? tamilDistrictName(name) : undefined });
    return loose.get(key);
  };
}
