import { Readable } from 'node:stream';
import type { ServiceFault } from '@porunai/domain/api/shop/setup';
import { host } from '@porunai/kit/host';
import { newId } from '@porunai/kit/db/ids';

/** One pixel of WebP. */
const PIXEL = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');

/** Only what matches is passed on: the rest of Cloudinary's words may quote the key or a signature. */
const CAUSES: [RegExp, ServiceFault['cause']][] = [
  [/(Invalid|Unknown|Disabled) (Signature|api.key|cloud_name|account)|cloud_name is disabled/i, 'login'],
  [/\bE(CONN|NOTFOUND|AI_AGAIN|TIMEDOUT|HOSTUNREACH|NETUNREACH)\w*|Timeout|hang up/, 'unreachable'],
  [/General Error|Rate Limit|status code - (5|42)\d+/i, 'busy'],
];

/** Uploads a picture and removes it again. It never enters the library. */
export async function testCloudinary(): Promise<ServiceFault | null> {
  const { provider } = host().plugin('upload');
  const file = { hash: `test_${newId()}`, ext: '.webp', size: 1, stream: Readable.from(PIXEL) };
  try {
    await provider.uploadStream(file);
    await provider.delete(file);
    return null;
  } catch (error) {
    const [words, cause = 'unknown'] = CAUSES.find(([pattern]) => pattern.test(String(error))) ?? [];
    return { cause, detail: words?.exec(String(error))?.[0] ?? '' };
  }
}
