import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useHydrated } from '../../browser/use-hydrated';
import { ButtonLink } from '../../ui/forms/button';
import { EmptyState, ErrorState, PageLoading } from '../../ui/feedback/states';
import { guestOrderId } from './guest-link';
import { LinkToken, useOrder } from './order-access';
import { OrderView } from './details/order-view';
import { orderOptionsText } from '../../text/order-options-text';

/** The order's id and a signature. A chat app may have added the full stop that followed it. */
const TOKEN = /^([a-z0-9]+)-[0-9a-f]+/;

function BadLink({ why = 'bad' }: { why?: 'bad' | 'ended' }): ReactNode {
  return (
    <EmptyState isPage title={orderOptionsText(`link.${why}`)} hint={orderOptionsText(`link.${why}Hint`)}>
      <ButtonLink to="/#footer">{orderOptionsText('link.contact')}</ButtonLink>
    </EmptyState>
  );
}

function OrderLoading(): ReactNode {
  return <PageLoading title={orderOptionsText('link.title')} />;
}

function LinkedOrder({ id }: { id: string }): ReactNode {
  const { data, error, mutate } = useOrder(id);
  const isJustPlaced = guestOrderId.use() === id;
  if (error?.failure?.code === 'LINK_ENDED') return <BadLink why="ended" />;
  if (data)
    return (
      <OrderView order={data.order} pageState={isJustPlaced ? { orderNumber: data.order.orderNumber } : {}} />
    );
  if (data === null || error?.status === 401) return <BadLink />;
  return error ? <ErrorState isPage reason={error.message} onRetry={mutate} /> : <OrderLoading />;
}

/** An order that the admin entered or a guest placed, for whoever has its private link. */
export default function OrderLinkPage(): ReactNode {
  const [token, id] = TOKEN.exec(useParams().token ?? '') ?? [];
  const isHydrated = useHydrated();
  return (
    <LinkToken value={token}>
      <meta name="robots" content="noindex" />
      <meta name="referrer" content="strict-origin" />
      {!id && <BadLink />}
      {id && (isHydrated ? <LinkedOrder id={id} /> : <OrderLoading />)}
    </LinkToken>
  );
}
