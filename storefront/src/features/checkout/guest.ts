import type { User } from '@porunai/domain/api/customers/accounts';
import { stored } from '../../browser/storage';

/** As much of whoever is ordering as checkout needs. */
export type Shopper = Pick<User, 'uid' | 'name' | 'phone' | 'email'>;

export const GUEST: Shopper = { uid: 'guest', name: '', phone: null, email: null };

/** Opens the order that a guest has left unpaid. It is the key to their address, so it goes with the tab. */
export const unpaidLinkToken = stored('sessionStorage', 'unpaidOrderLink', (text) => text);

export function tokenIn(link: string | undefined): string | undefined {
  return link?.split('/').at(-1);
}
