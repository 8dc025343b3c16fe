import type { Answer } from '@porunai/domain/api/contract';
import { mobileNumber } from '@porunai/domain/identity/phone';
import { useEffect, useEffectEvent, useId } from 'react';
import useSWR from 'swr';
import { call } from '../../api/client';
import { withKnown } from './draft';
import type { NewOrder } from './use-new-order';

export type KnownBuyer = Answer<'GET /api/admin/buyer'>;

/** Once the number is whole, what its earlier orders said is filled in. */
export function useKnownBuyer({ draft: { phone }, change }: NewOrder): KnownBuyer | undefined {
  // Keyed by the visit too: after an order, what was known of its buyer is out of date.
  const visit = useId();
  const { data } = useSWR(mobileNumber(phone) && ['buyer', phone, visit], () =>
    call('GET /api/admin/buyer', { phone }),
  );
  const fillIn = useEffectEvent((known: KnownBuyer) =>
    change((now) => (now.filledFor === now.phone ? {} : withKnown(now, known))),
  );
  useEffect(() => data && fillIn(data), [data, phone]);
  return data;
}
