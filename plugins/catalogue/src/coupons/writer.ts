import { tidyCode } from '@porunai/domain/coupons/code';
import { validateCoupon } from '@porunai/domain/coupons/rules';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { invalidContent } from '@porunai/kit/http/errors';
import { checkedBy } from '../content/writers';
import { findAll } from '../entries/repository';
import { saveContent } from '../entries/save';
import type { Write, Writer } from '../entries/write';

const checkCoupon = checkedBy('coupon', validateCoupon);

/** A form sends only its changes to a list, so they come after the copying, and the copy is judged only then. */
async function writeCopy(write: Write<'coupon'>): Promise<void> {
  const { products, collections, ...fields } = write.data;
  write.data = fields;
  const copy = await write.run();
  await saveContent('coupon', copy?.documentId, { products, collections });
}

export const writeCoupon: Writer<'coupon'> = async (write) => {
  const { action, data, source, before } = write;
  if (action === 'delete') return checkCoupon(write);
  const code = tidyCode(String(('code' in data ? data.code : source?.code) ?? ''));
  const [namesake] = await findAll('coupon', { code });
  if (namesake && namesake.documentId !== before?.documentId)
    throw invalidContent([errorAt(['code'], 'couponRule.taken', { code })], 409, 'CODE_TAKEN');
  data.code = code;
  return action === 'clone' ? writeCopy(write) : checkCoupon(write);
};
