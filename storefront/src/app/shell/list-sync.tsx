import { useEffect, type ReactNode } from 'react';
import { useUser } from '../../api/session';
import { CartToast } from '../../features/cart/cart-toast';
import { cart } from '../../features/cart/cart';
import { wishlist } from '../../features/wishlist/wishlist';

const LISTS = [cart, wishlist];

/** Keeps the cart and the wishlist in step with the account, and shows their notices. The shell has it once. */
export function ListSync(): ReactNode {
  const userId = useUser()?.uid;
  useEffect(() => LISTS.forEach((list) => list.follow(userId)), [userId]);
  useEffect(() => {
    const listening = new AbortController();
    const refresh = (): void => void (document.hidden || LISTS.forEach((list) => list.refresh()));
    document.addEventListener('visibilitychange', refresh, listening);
    window.addEventListener('online', refresh, listening);
    window.addEventListener('pagehide', () => LISTS.forEach((list) => list.storePending()), listening);
    return () => listening.abort();
  }, []);
  return <CartToast />;
}
