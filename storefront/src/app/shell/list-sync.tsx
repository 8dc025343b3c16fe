import { useEffect, type ReactNode } from 'react';
import { useUser } from '../../api/session';
import { CartToast } from '../../features/cart/cart-toast';
import { cart } from '../../features/cart/cart';
import { checkUnpaidOrder } from '../../features/checkout-session/unpaid-order';
import { wishlist } from '../../features/wishlist/wishlist';

const LISTS = [cart, wishlist];

/** Keeps the cart and the wishlist in step with the account, and shows their notices. The shell has it once. */
export function ListSync(): ReactNode {
  const userId = useUser()?.uid;
  useEffect(() => {
    LISTS.forEach((list) => list.follow(userId));
    checkUnpaidOrder();
  }, [userId]);
  useEffect(() => {
    const listening = new AbortController();
    function refresh(): void {
      if (document.hidden) return;
      LISTS.forEach((list) => list.refresh());
      checkUnpaidOrder();
    }
    document.addEventListener('visibilitychange', refresh, listening);
    window.addEventListener('online', refresh, listening);
    window.addEventListener('pagehide', () => LISTS.forEach((list) => list.storePending()), listening);
    return () => listening.abort();
  }, []);
  return <CartToast />;
}
