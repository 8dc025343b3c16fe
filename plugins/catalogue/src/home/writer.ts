import { validateHome } from '@porunai/domain/catalogue/rules/layout';
import { videoIdOf } from '@porunai/domain/catalogue/video';
import { checkedBy } from '../content/writers';
import type { Writer } from '../entries/write';
import { tidyLinks } from '../menus/writers';

const checkHome = checkedBy('home', validateHome);

export const writeHome: Writer<'home'> = (write) => {
  const { sections } = write.data;
  for (const section of Array.isArray(sections) ? sections : [])
    if (typeof section?.videoId === 'string') section.videoId = videoIdOf(section.videoId);
  tidyLinks(write.data);
  return checkHome(write);
};
