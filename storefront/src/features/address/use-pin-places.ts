import type { Destination } from '@porunai/domain/delivery/zones';
import useSWR from 'swr';
import { call } from '../../api/client';

const NONE: Destination[] = [];

async function placesOf(pin: string): Promise<Destination[]> {
  const { others, ...main } = await call('GET /api/pins/:pin', { pin });
  return [main, ...others];
}

/** The districts of a whole PIN, the likeliest first. Undefined while they are on their way, and none if they can't be told. */
export function usePinPlaces(pin: string): Destination[] | undefined {
  const { data, isLoading } = useSWR(pin.length === 6 && ['places of', pin], () => placesOf(pin), {
    revalidateIfStale: false,
    revalidateOnFocus: false,
  });
  return isLoading ? undefined : (data ?? NONE);
}
