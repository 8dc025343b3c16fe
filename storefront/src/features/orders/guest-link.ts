import { stored } from '../../browser/storage';

/** The id of the order that a guest has just placed in this tab. Navigation state would not outlast a fresh load of its page. */
export const guestOrderId = stored('sessionStorage', 'guestOrder', (text) => text);

export function tokenIn(link: string | undefined): string | undefined {
  return link?.split('/').at(-1);
}
