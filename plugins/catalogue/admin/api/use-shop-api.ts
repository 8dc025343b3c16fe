import type { Answer, Input } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import { attemptTokenRefresh, useAuth } from '@strapi/strapi/admin';
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';

type EditorRoute =
  | 'GET /api/shop'
  | 'GET /api/stock/:sku'
  | 'GET /api/packs'
  | 'GET /api/boxes/preview'
  | 'GET /api/products/:id/deals'
  | 'GET /api/visibility/:type'
  | 'GET /api/pages'
  | 'GET /api/collections'
  | 'GET /api/categories'
  | 'GET /api/districts';

export type ShopReader = <Name extends EditorRoute>(name: Name, input: Input<Name>) => Promise<Answer<Name>>;

/** Reads from the shop's API with the CMS's own token. */
export function useShopReader(): ShopReader {
  const token = useAuth('useShopCall', (auth) => auth.token);
  return async (name, input) => {
    const ask = (bearer: string | null): Promise<Response> =>
      fetch(requestFor(name, input).url, { headers: { Authorization: `Bearer ${bearer}` } });
    let response = await ask(token);
    if (response.status === 401) response = await ask(await attemptTokenRefresh());
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.message);
    return answer;
  };
}

/** The same, for a screen. With no input it reads nothing. A new `version` reads afresh. */
export function useShopApi<Name extends EditorRoute>(
  name: Name,
  input: Input<Name> | null,
  { version, ...options }: SWRConfiguration & { version?: unknown } = {},
): SWRResponse<Answer<Name>, Error> {
  const read = useShopReader();
  const url = input && requestFor(name, input).url;
  return useSWR(url && [url, version], () => read(name, input as Input<Name>), {
    dedupingInterval: 200,
    ...options,
  });
}
