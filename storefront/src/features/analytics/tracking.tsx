import type { Order } from '@porunai/domain/api/orders/order';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useLocation, useMatch } from 'react-router-dom';
import { useUser } from '../../api/session';
import { usePrivateQuery, usePublicQuery, useShop } from '../../api/use-call';
import { cart, type CartLine, type DirectCheckout } from '../cart/cart';
import { LINE_ADDED } from '../cart/use-add-to-cart';
import { LATE_PAYMENT_MS } from '../checkout-session/unpaid-order';
import { chosenPack, packsByPrice } from '../product/packs';
import { claimOrder, useUncountedOrders } from './purchases';
import { report, reportPage, startTrackers, type Goods } from './trackers';

function goodsOf(items: Goods['items']): Goods {
  const paise = items.reduce((sum, { price, quantity }) => sum + Math.round(price * 100) * quantity, 0);
  return { items, value: paise / 100 };
}

/** Money can still come for an order whose hold has run out. */
function mayYetBePaid({ holdUntil, unconfirmedPayment, status, createdAt }: Order): boolean {
  if (status === 'cancelled') return Date.now() - Date.parse(createdAt) < LATE_PAYMENT_MS;
  return Boolean(holdUntil ?? unconfirmedPayment);
}

/** An order counts once it is paid, or is to be paid on delivery. */
function Purchase({ id }: { id: string }): ReactNode {
  const { data } = usePrivateQuery('GET /api/orders/:id', { id });
  useEffect(() => {
    const order = data?.order;
    if (data === undefined || (order && mayYetBePaid(order))) return;
    if (claimOrder(id) && order && order.status !== 'cancelled')
      report('purchase', {
        value: order.total,
        shipping: order.deliveryFee,
        items: order.items,
        orderNumber: order.orderNumber,
      });
  }, [data, id]);
  return null;
}

function ProductView({ slug }: { slug: string }): ReactNode {
  const product = usePublicQuery('GET /api/products/:id', { id: slug }, { revalidateOnMount: false }).data;
  const { search } = useLocation();
  const reportView = useEffectEvent(() => {
    const pack = product && chosenPack(packsByPrice(product), new URLSearchParams(search).get('pack'));
    if (pack) report('view_item', goodsOf([{ ...pack, name: product.name, quantity: 1 }]));
  });
  useEffect(() => reportView(), [product?._id]);
  return null;
}

function Pages(): ReactNode {
  const { pathname, state } = useLocation();
  const reportArrival = useEffectEvent(() => {
    reportPage();
    const lines = (state as DirectCheckout | null)?.cartItems ?? cart.get();
    if (pathname === '/checkout' && lines.length > 0) report('begin_checkout', goodsOf(lines));
  });
  useEffect(() => reportArrival(), [pathname]);
  useEffect(() => {
    const onAdded = (event: Event): void =>
      report('add_to_cart', goodsOf([(event as CustomEvent<CartLine>).detail]));
    window.addEventListener(LINE_ADDED, onAdded);
    return () => window.removeEventListener(LINE_ADDED, onAdded);
  }, []);
  return null;
}

function Scripts(): ReactNode {
  const { googleAnalyticsId, metaPixelId } = useShop();
  useEffect(() => startTrackers({ googleAnalyticsId, metaPixelId }), [googleAnalyticsId, metaPixelId]);
  return null;
}

/** Reports what the shopper does, for as long as it is on the page. Effects run in this order, so the scripts come first. */
export function Tracking(): ReactNode {
  const slug = useMatch('/fooditem/:slug')?.params.slug;
  const [user, orders] = [useUser(), useUncountedOrders()];
  return (
    <>
      <Scripts />
      <Pages />
      {slug && <ProductView key={slug} slug={slug} />}
      {user && orders.map((id) => <Purchase key={id} id={id} />)}
    </>
  );
}
