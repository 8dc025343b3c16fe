import { productPath } from '@porunai/domain/links';
import type { Order } from '@porunai/domain/api/orders';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useUser } from '../../api/session';
import { remember } from '../../api/use-call';
import { t } from '../../text/t';
import { ButtonLink } from '../../ui/button';
import { PageHead } from '../../ui/page-head';
import { Empty } from '../../ui/states';
import { clearOrdered, useCart, type DirectCheckout } from '../cart/cart';
import { orderPath } from '../orders/order-path';
import { endAttempt } from './attempt';
import { CheckoutForm } from './checkout-form';
import { EarlierOrder, findEarlierOrder } from './earlier-order';
import { Processing } from './processing';

export default function CheckoutPage(): ReactNode {
  const user = useUser();
  const cart = useCart();
  const navigate = useNavigate();
  const state: Partial<DirectCheckout> | null = useLocation().state;
  const direct = state?.directCheckout ? state.cartItems : undefined;
  const lines = direct ?? cart;
  const [isPlaced, setPlaced] = useState(false);
  const [earlier, setEarlier] = useState<Order>();
  useEffect(() => void findEarlierOrder().then(setEarlier), []);

  function finish(order: Order): void {
    setPlaced(true);
    endAttempt();
    if (!direct) clearOrdered(order.items.map((item) => item.sku));
    // The confirmation then needs no second call, which a weak signal could lose.
    remember('GET /api/orders/:id', { id: order._id }, { order });
    void navigate(orderPath(order), { replace: true, state: { orderNumber: order.orderNumber } });
  }

  function orderAgain(): void {
    endAttempt();
    setEarlier(undefined);
  }

  if (isPlaced || !user) return <Processing />;
  if (earlier)
    return <EarlierOrder order={earlier} onView={() => finish(earlier)} onOrderAgain={orderAgain} />;
  return (
    <div className="page stack">
      <PageHead
        title={t('checkout.title')}
        back={{ to: direct?.[0] ? productPath(direct[0].slug) : '/cart', text: t('checkout.back') }}
      />
      {lines.length > 0 ? (
        <CheckoutForm
          user={user}
          lines={lines}
          onPlaced={finish}
          onPlacedEarlier={() => findEarlierOrder().then(setEarlier)}
        />
      ) : (
        <Empty title={t('cart.empty')} hint={t('cart.emptyHint')}>
          <ButtonLink to="/home">{t('checkout.continue')}</ButtonLink>
        </Empty>
      )}
    </div>
  );
}
