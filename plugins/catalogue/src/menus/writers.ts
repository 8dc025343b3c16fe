import { validateAnnouncement, validateMenu } from '@porunai/domain/catalogue/rules/layout';
import { targetOf } from '@porunai/domain/pages/redirects';
import { environment } from '@porunai/kit/config/environment';
import { checkedBy } from '../content/writers';
import type { Writer } from '../entries/write';

/** Makes each `link`, however deep, what a redirect's target would be: a pasted address of this shop becomes a path. */
export function tidyLinks(data: unknown): void {
  if (typeof data !== 'object' || data === null) return;
  if ('link' in data && typeof data.link === 'string')
    data.link = targetOf(data.link, environment().publicUrl);
  Object.values(data).forEach(tidyLinks);
}

function withTidyLinks<Type extends 'menu' | 'announcement'>(check: Writer<Type>): Writer<Type> {
  return (write) => {
    tidyLinks(write.data);
    return check(write);
  };
}

export const menuWriters = {
  menu: withTidyLinks(checkedBy('menu', validateMenu)),
  announcement: withTidyLinks(checkedBy('announcement', validateAnnouncement)),
};
