import {
  validateAbout,
  validateBanner,
  validateFaq,
  validateTestimonial,
} from '@porunai/domain/catalogue/rules/content';
import { requireFields, type ContentError } from '@porunai/domain/validation/content-errors';
import { validateSynonym } from '@porunai/domain/catalogue/rules/synonym';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { recordChange } from '@porunai/kit/changes/change-log';
import { ApiError, assertValid } from '@porunai/kit/http/errors';
import { blocksOf } from './rich-text';
import type { ContentType, Stored } from '../entries/stored';
import type { Writer } from '../entries/write';

/** The writer of a type that only has rules, and is kept in memory whole. */
export function checkedBy<Type extends ContentType>(
  type: Type,
  validate: (saved: Stored[Type]) => ContentError[],
): Writer<Type> {
  return async (write) => {
    const saved = await write.run();
    if (saved) assertValid(validate(saved));
    await recordChange('content', [type]);
  };
}

const checkPolicy = checkedBy('policy', ({ title, body }) =>
  requireFields({ title, body: blocksOf(body, {}) }, ['title', 'body'], 'policy.required'),
);

const writePolicy: Writer<'policy'> = (write) => {
  if (write.before) delete write.data.slug;
  else if (!write.isProgrammatic) throw new ApiError(409, 'FIXED_PAGE', formatMessage('policy.fixed'));
  return checkPolicy(write);
};

export const contentWriters = {
  about: checkedBy('about', validateAbout),
  testimonial: checkedBy('testimonial', validateTestimonial),
  banner: checkedBy('banner', validateBanner),
  faq: checkedBy('faq', validateFaq),
  synonym: checkedBy('synonym', validateSynonym),
  policy: writePolicy,
};
