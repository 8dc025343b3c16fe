import type { User } from '@porunai/domain/api/customers/accounts';

/** As much of whoever is ordering as checkout needs. */
export type Shopper = Pick<User, 'uid' | 'name' | 'phone' | 'email'>;

export const GUEST: Shopper = { uid: 'guest', name: '' };
