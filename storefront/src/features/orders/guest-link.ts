import { stored } from '../../browser/storage';

/** Opens the order that a guest has last placed here. It is the key to their address, so it goes with the tab. */
export const guestToken = stored('sessionStorage', 'guestOrder', (text) => text);

export function tokenIn(link: string | undefined): string | undefined {
  return link?.split('/').at(-1);
}
