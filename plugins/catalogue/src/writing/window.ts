import { aboutFaults, bannerFaults, faqFaults, testimonialFaults } from '@porunai/domain/rules/content';
import { blanks, type Fault } from '@porunai/domain/rules/fault';
import { synonymFaults } from '@porunai/domain/rules/synonym';
import { say } from '@porunai/domain/sentences';
import { noteChange } from '@porunai/kit/changes';
import { Refusal, refuseIfAny } from '@porunai/kit/refusal';
import { blocksOf } from '../model/rich-text';
import type { ContentType, Stored } from '../stored';
import type { Writer } from './write';

function checkedBy<Type extends ContentType>(
  type: Type,
  faultsOf: (saved: Stored[Type]) => Fault[],
): Writer<Type> {
  return async (write) => {
    const saved = await write.run();
    if (saved) refuseIfAny(faultsOf(saved));
    await noteChange('content', [type]);
  };
}

const checkPolicy = checkedBy('policy', ({ title, body }) =>
  blanks({ title, body: blocksOf(body, {}) }, ['title', 'body'], 'policy.required'),
);

const writePolicy: Writer<'policy'> = (write) => {
  if (write.before) delete write.data.slug;
  else if (!write.isByProgram) throw new Refusal(409, 'FIXED_PAGE', say('policy.fixed'));
  return checkPolicy(write);
};

export const windowWriters = {
  about: checkedBy('about', aboutFaults),
  testimonial: checkedBy('testimonial', testimonialFaults),
  banner: checkedBy('banner', bannerFaults),
  faq: checkedBy('faq', faqFaults),
  synonym: checkedBy('synonym', synonymFaults),
  policy: writePolicy,
};
