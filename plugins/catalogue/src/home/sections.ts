import type { HomeSection, SectionWords } from '@porunai/domain/api/catalogue/home';
import type { WordsDraft } from '@porunai/domain/catalogue/rules/layout';
import { HOME_PARTS } from '@porunai/domain/pages/home';
import { collectionPath } from '@porunai/domain/pages/links';
import { picturedBy } from '@porunai/media/service';
import { collectionOf, findCollection } from '../collections/read-model';
import { liveLink } from '../menus/links';
import { ROOM } from '../read-model/selection';
import { productOf } from '../read-model/views';
import { firstOfCollection } from '../search/search';
import type { StoredSection } from './layout';

function wordsOf({ heading, text }: WordsDraft): SectionWords {
  return { heading: heading?.trim() ?? '', text: text?.trim() ?? '' };
}

function collectionSection(id: string, words: SectionWords): HomeSection | undefined {
  const collection = findCollection(id);
  const listings = collection ? firstOfCollection(collection, ROOM.collection) : [];
  if (!collection || listings.length === 0) return undefined;
  return {
    kind: 'collection',
    heading: words.heading || collectionOf(collection).name,
    text: words.text,
    link: collectionPath(collection.slug),
    products: listings.map(productOf),
  };
}

/** Nothing for a collection that has nothing to show. */
export function sectionOf(section: StoredSection): HomeSection | undefined {
  switch (section.__component) {
    case 'home.standard':
      return section.part ? { kind: HOME_PARTS[section.part], ...wordsOf(section) } : undefined;
    case 'home.promises':
      return {
        kind: 'promises',
        items: section.items.flatMap((item) => (item.about ? { about: item.about, ...wordsOf(item) } : [])),
      };
    case 'home.collection':
      return collectionSection(section.collection?.documentId ?? '', wordsOf(section));
    case 'home.story':
      return {
        kind: 'story',
        ...wordsOf(section),
        picture: picturedBy(section.image).picture,
        buttonText: section.buttonText ?? '',
        link: liveLink(section.link),
      };
    case 'home.video':
      return {
        kind: 'video',
        ...wordsOf(section),
        videoId: section.videoId ?? '',
        picture: picturedBy(section.image).picture,
      };
  }
}
