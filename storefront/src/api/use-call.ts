import type { Group } from '@porunai/domain/api/catalogue/products';
import type { Answer, CallName, Contract, Input } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import type { Brand, Menus } from '@porunai/domain/api/shop/brand';
import { localName } from '@porunai/domain/i18n/locale';
import type { Shop } from '@porunai/domain/api/shop/shop';
import useSWR, { mutate, useSWRConfig, type SWRConfiguration, type SWRResponse } from 'swr';
import { useIsFromServer } from '../browser/use-hydrated';
import { bearerHeader, call, CallError } from './client';
import { authToken } from './session';

type ReadName = Extract<CallName, `GET ${string}`>;
export type PublicName = {
  [Name in ReadName]: Contract[Name] extends { cached: true } ? Name : never;
}[ReadName];

/** Null is an answer too: the thing does not exist. */
export type QueryResult<Name extends ReadName> = SWRResponse<Answer<Name> | null, CallError>;

/** For what many parts of a screen ask for as they appear: one answer serves them all. */
export const SHARED = { dedupingInterval: 2000 };

export function keyOf<Name extends ReadName>(name: Name, input: Input<Name>): string {
  return requestFor(name, input).url;
}

function read<Name extends ReadName>(
  name: Name,
  input: Input<Name>,
  token?: string,
): Promise<Answer<Name> | null> {
  return call(name, input, bearerHeader(token)).catch((error: CallError) =>
    error.status === 404 ? null : Promise.reject(error),
  );
}

/** A public call. What the server rendered the page with is not asked for again on arrival. */
export function usePublicQuery<Name extends PublicName>(
  name: Name,
  input: Input<Name>,
  options?: SWRConfiguration,
): QueryResult<Name> {
  const key = keyOf(name, input);
  const isFromServer = useIsFromServer();
  const { fallback } = useSWRConfig();
  return useSWR(key, () => read(name, input), {
    revalidateOnMount: !isFromServer || !(key in fallback),
    ...SHARED,
    ...options,
  });
}

/**
 * A call whose answer depends on who asks. It is remembered per token, so the next person on this phone never sees it.
 * `token` is sent in place of the session's.
 */
export function usePrivateQuery<Name extends ReadName>(
  name: Name,
  input: Input<Name>,
  { token, ...options }: SWRConfiguration & { token?: string } = {},
): QueryResult<Name> {
  const session = authToken.use();
  return useSWR([keyOf(name, input), token ?? session], () => read(name, input, token), options);
}

/** Gives `usePrivateQuery` an answer that arrived by another call. */
export function setQueryData<Name extends ReadName>(
  name: Name,
  input: Input<Name>,
  answer: Answer<Name>,
  token = authToken.get(),
): void {
  void mutate([keyOf(name, input), token], answer, { revalidate: false });
}

type GivenName = 'GET /api/shop' | 'GET /api/brand' | 'GET /api/menus';

function useFollowed<Name extends GivenName>(name: Name): Answer<Name> {
  const { data } = usePublicQuery(name, {} as Input<Name>, { revalidateOnMount: false });
  if (!data) throw new CallError(0);
  return data;
}

function useAsRendered<Name extends GivenName>(name: Name): Answer<Name> {
  // With no input, a call's key is its path.
  return useSWRConfig().fallback[name.slice('GET '.length)] as Answer<Name>;
}

/** What every page is rendered with. Each card asks for it, and on the server there is no change to follow. */
const useGiven = import.meta.env.SSR ? useAsRendered : useFollowed;

/** The shop's public settings. */
export function useShop(): Shop {
  return useGiven('GET /api/shop');
}

export function useBrand(): Brand {
  return useGiven('GET /api/brand');
}

export function useMenus(): Menus {
  return useGiven('GET /api/menus');
}

/** The district that a product comes from, as it is shown. Empty in a shop that leaves districts out. */
export function useDistrictName(district = ''): string {
  return useShop().showDistricts ? localName(district) : '';
}

/** Every page is rendered with these too. */
export function useCategories(): Group[] {
  return usePublicQuery('GET /api/categories', {}, { revalidateOnMount: false }).data ?? [];
}

export function refreshShop(): void {
  void mutate(keyOf('GET /api/shop', {}));
}
