import type { Shop } from '@porunai/domain/api/shop/shop';
import { t } from '../../../text/t';

/** What a receipt, on paper or as a PDF, says of the seller under the shop's name. */
export function sellerLines({
  shopName,
  legalName,
  address,
  contactPhone,
  contactEmail,
  fssai,
}: Shop): string[] {
  return [
    legalName === shopName ? '' : legalName,
    ...address.split('\n'),
    [contactPhone, contactEmail].filter(Boolean).join(' · '),
    fssai && t('receipt.fssai', { fssai }),
  ].filter(Boolean);
}
