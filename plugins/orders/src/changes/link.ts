import { formatMessage } from '@porunai/domain/i18n/messages';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { secondsFromNow } from '@porunai/kit/clock';
import { ApiError } from '@porunai/kit/http/errors';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { notify } from '../notifications/notify';
import { hasPrivateLink, LINK_SECONDS } from '../queries/links';
import { orders, type OrderRow } from '../tables';

const PAYING_SECONDS = DAY_SECONDS;

/** Ends an order's private link and sends its buyer another, inside `changeOrder`. */
export async function replaceLink(locked: LoadedOrder, actor: Actor): Promise<void> {
  const { id, link_version } = locked.order;
  const link = { link_version: link_version + 1, link_kept_until: secondsFromNow(LINK_SECONDS) };
  await orders().where({ id }).update(link);
  await notify({ ...locked, order: { ...locked.order, ...link } }, 'newLink', { actor });
}

export function sendNewLink(id: string, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    if (!hasPrivateLink(locked.order)) throw new ApiError(409, 'NO_LINK', formatMessage('link.none'));
    await replaceLink(locked, actor);
    await recordHistory(locked.order, actor, 'link');
  });
}

/** Paying for an old order would end its link at once, before the buyer had seen that the payment went through. */
export async function keepLinkWhilePaying({ id, finished_at }: OrderRow): Promise<void> {
  if (!finished_at) return;
  const until = secondsFromNow(PAYING_SECONDS);
  await orders()
    .where({ id })
    .where((shorter) => shorter.whereNull('link_kept_until').orWhere('link_kept_until', '<', until))
    .update({ link_kept_until: until });
}
