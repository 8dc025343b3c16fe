import { spellingKey } from '@porunai/domain/delivery/places';
import table from './towns.json';

// scripts/make-pins.mjs makes the table. It has the taluks and post offices of Tamil Nadu, by their spelling keys.

type Kind = 'towns' | 'villages';

function districtsWith(key: string, kind: Kind): string[] {
  return Object.entries(table[kind]).flatMap(([district, names]) =>
    ` ${names} `.includes(` ${key} `) ? district : [],
  );
}

/** The districts that have a town of this name, and those that have only a village of it. */
export function districtsOfTown(name: string): Record<Kind, string[]> {
  const key = spellingKey(name);
  return { towns: districtsWith(key, 'towns'), villages: districtsWith(key, 'villages') };
}
