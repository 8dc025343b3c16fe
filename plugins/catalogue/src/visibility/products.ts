import type { Visibility, VisibilityNote } from '@porunai/domain/api/catalogue/visibility';
import { zonesInWords } from '@porunai/domain/delivery/zone-text';
import { ZONES } from '@porunai/domain/delivery/zones';
import { settings } from '@porunai/kit/config/settings';
import { boxNotes } from '../boxes/notes';
import type { GroupKind, StoredGroup, StoredProduct } from '../entries/stored';
import { listedGroup, type Listing } from '../read-model/listing';
import { findListing, isInStock } from '../read-model/products';
import { isCutByShelfLife, reachOf } from '../read-model/reach';
import { homeProducts, isGroupShown, ROOM } from '../read-model/selection';
import { countBy } from '../read-model/views';
import { hidden, shown } from './notes';
import { sectionNote } from './site';

function reachIn(listing: Listing): VisibilityNote {
  const reach = reachOf(listing);
  if (reach.length === ZONES.length) return { reason: 'It is delivered everywhere in India.' };
  const where = reach.length > 0 ? `only ${zonesInWords(reach, settings().homeDistrict)}` : 'nowhere';
  if (!isCutByShelfLife(listing)) return { reason: `It is delivered ${where}.` };
  return {
    label: `Delivered ${where}`,
    reason: `With a shelf life of ${listing.notes.shelfLifeDays} days, it would not arrive fresh anywhere else. Shop Settings has the courier’s days.`,
  };
}

export function productVisibility({ documentId }: StoredProduct): Visibility {
  const listing = findListing(documentId);
  if (!listing) return hidden('Not on sale', 'Shoppers cannot see it until you turn On sale on.');
  const { trending, byCategory } = homeProducts();
  const { isTrending, category } = listing.facts;
  const order = isInStock(listing) ? 'those that were added first' : 'and what is sold out comes last';
  const names = trending.map(({ facts }) => facts.name).join(', ');
  return shown(
    ...boxNotes(listing),
    isTrending && sectionNote('Trending'),
    isTrending &&
      !trending.includes(listing) && {
        label: 'Not shown as trending',
        reason: `The home page shows ${ROOM.trending} trending products, ${order}. Now they are ${names}. Turn Trending off for others to make room.`,
      },
    reachIn(listing),
    !byCategory.get(category)?.includes(listing) && {
      reason: `It is not in the home page’s row for ${category}. That shows ${ROOM.shelf} products, ${order}. Shoppers find it under View all.`,
    },
  );
}

export function groupVisibility(kind: GroupKind, group: StoredGroup): Visibility {
  if (kind === 'district' && !settings().showDistricts)
    return hidden('Switched off', 'Shop Settings has districts off.');
  const count = countBy(kind).get(group.name) ?? 0;
  const empty = `No product of this ${kind} is on sale`;
  if (!isGroupShown(listedGroup(group), count))
    return hidden(
      'Empty',
      `${empty}, and it has no picture. The shop leaves it out until it has one of these.`,
    );
  return shown(
    sectionNote(kind === 'district' ? 'Districts' : 'Categories'),
    count === 0 && { label: 'Empty', reason: `${empty}. Shoppers see its name, and nothing to buy.` },
  );
}
