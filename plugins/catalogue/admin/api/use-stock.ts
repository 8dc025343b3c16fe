import type { Answer } from '@porunai/domain/api/contract';
import type { SWRResponse } from 'swr';
import { useShopApi } from './use-shop-api';

/** A pack's stock and ledger, kept fresh while orders come in, and read again after each save. */
export function useStock(
  sku: string | null | undefined,
  revision: unknown,
): SWRResponse<Answer<'GET /api/stock/:sku'>, Error> {
  return useShopApi('GET /api/stock/:sku', sku ? { sku } : null, {
    version: revision,
    refreshInterval: 10_000,
  });
}
