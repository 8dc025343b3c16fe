import type { Address } from '../../delivery/address';

function keysOf({ name, phone, street, postalCode }: Address): string[] {
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, '');
  return [phone, [name, street, postalCode].map(bare).join()];
}

/** For each address, the place from 0 of an earlier one with its phone, or with its name, street and PIN. */
export function findDuplicates(addresses: Address[]): (number | undefined)[] {
  const firstWith = new Map<string, number>();
  return addresses.map((address, at) => {
    const keys = keysOf(address);
    const earlier = keys.map((key) => firstWith.get(key)).find((found) => found !== undefined);
    for (const key of keys) if (!firstWith.has(key)) firstWith.set(key, at);
    return earlier;
  });
}
