import type { Answer, Input } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import { attemptTokenRefresh, useAuth } from '@strapi/strapi/admin';
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';

type EditorRoute =
  | 'GET /api/shop'
  | 'GET /api/stock/:sku'
  | 'GET /api/packs'
  | 'GET /api/categories'
  | 'GET /api/districts';

/** Reads from the shop's API with the CMS's own token. With no input it reads nothing. A new `version` reads afresh. */
export function useShopApi<Name extends EditorRoute>(
  name: Name,
  input: Input<Name> | null,
  { version, ...options }: SWRConfiguration & { version?: unknown } = {},
): SWRResponse<Answer<Name>, Error> {
  const token = useAuth('useShopCall', (auth) => auth.token);
  const url = input && requestFor(name, input).url;

  async function read(address: string): Promise<Answer<Name>> {
    const ask = (bearer: string | null): Promise<Response> =>
      fetch(address, { headers: { Authorization: `Bearer ${bearer}` } });
    let response = await ask(token);
    if (response.status === 401) response = await ask(await attemptTokenRefresh());
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.message);
    return answer;
  }
  return useSWR(url && [url, version], ([address]: [string]) => read(address), {
    dedupingInterval: 200,
    ...options,
  });
}
