import { MAX_PICTURE_MB } from '@porunai/domain/catalogue/picture-limits';
import { ApiError } from '@porunai/kit/http/errors';
import { checkedUrl as checkedBy, downloadPublic, type FetchRules } from '@porunai/kit/http/public-download';
import { importMessage } from '../import/messages';

const RULES: FetchRules = {
  accept: 'image/webp,image/jpeg,image/png,image/*',
  megabytes: MAX_PICTURE_MB,
  seconds: 20,
  errorFor: (key, address, cause = '') =>
    new ApiError(400, 'BAD_PICTURE', importMessage(key, { address: address.slice(0, 200), cause })),
};

export function checkedUrl(address: string): URL {
  return checkedBy(address, RULES);
}

export function downloadPicture(address: string, rules: Partial<FetchRules> = {}): Promise<Buffer> {
  return downloadPublic(address, { ...RULES, ...rules });
}
