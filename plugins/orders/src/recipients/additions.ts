import type { CheckedInput } from '@porunai/domain/api/contract';
import { farthestZone } from '@porunai/domain/delivery/zones';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { settings } from '@porunai/kit/config/settings';
import { resolveAddress } from '@porunai/kit/places/addresses';
import { couponOf, withPacks, type Planner } from '../changes/plan-change';
import { requireFreshDays } from '../freshness/parcel-days';
import { planDispatch } from '../freshness/plan';
import { placeOfSupplyFor } from '../invoicing/sales';
import { stepFor } from '../lifecycle/refusals';
import { withState } from '../lifecycle/rows';
import { assertHasRecipients } from './parts';
import { newRecipientRow } from './placing';
import { forEachRecipient } from './refusals';
import { assertRecipientsUnrestricted } from './restrictions';

/** More people for a placed order. They leave with those who still wait, or else on the day that a new order would. */
export function additionsPlanner(request: CheckedInput<'POST /api/orders/:id/recipients'>): Planner {
  return async (before) => {
    const { order } = before;
    assertHasRecipients(order);
    const listed = forEachRecipient(request.recipients, (one) => {
      const items = withPacks(before, one.items);
      const shippingAddress = resolveAddress(one.shippingAddress, 'shippingAddress');
      return { ...one, shippingAddress, items, lines: items.flatMap(({ onSale }) => onSale ?? []) };
    });
    if (!request.despiteLimits) assertRecipientsUnrestricted(listed, { isByAdmin: true });
    const people = listed.map(({ items, shippingAddress: to }) => ({
      ...{ items, to, rules: settings(), coupon: couponOf(order) },
      placeOfSupply: placeOfSupplyFor(order, to.state),
    }));
    const event = { type: 'recipientsAdded', people } as const;
    const { state } = stepFor(before, event);

    const added = listed.map((one, at) => newRecipientRow(order, before.recipients.length + at + 1, one));
    const recipients = [...before.recipients, ...added];
    const area = farthestZone(recipients, settings().homeDistrict);
    const day = isInTheShop(order) ? undefined : await planDispatch({ needs: [], area, isByAdmin: true });
    const grown = { ...order, ...day?.dispatch, recipient_count: recipients.length, farthest_zone: area };
    const packs = listed.flatMap(({ lines }) => lines);
    const after = withState({ ...before, order: grown, recipients }, state, packs);
    const positions = added.map(({ position }) => position);
    return { event, packs, after: await requireFreshDays(after, positions, request.despiteLimits) };
  };
}
