import { namesIn } from '@porunai/domain/rules/synonym';
import { EVERYTHING, follow } from '@porunai/kit/changes';
import { markStale } from '@porunai/kit/staleness';
import { Finder } from '../search/finder';
import { findAll, type GroupKind, type StoredProduct } from '../stored';
import type { ListedGroup, Listing } from './listing';

/** What is on sale, by its words. The read model keeps it in step. */
export const finder = new Finder<Listing>();

function lines(...texts: (string | null | undefined)[]): string {
  return texts.filter(Boolean).join('\n');
}

export function indexProduct(
  stored: StoredProduct,
  listing: Listing,
  groups: Record<GroupKind, ListedGroup[]>,
): void {
  const { facts, notes } = listing;
  const inTamil = (kind: GroupKind): string | undefined =>
    groups[kind].find(({ name }) => name === facts[kind])?.nameTa;
  finder.put(facts._id, listing, {
    name: facts.name,
    nameTa: facts.nameTa,
    terms: notes.searchTerms,
    groups: lines(facts.category, inTamil('category'), facts.district, inTamil('district')),
    subtitle: lines(
      stored.subtitle,
      stored.subtitleTa,
      ...new Set(listing.packs.map(({ variant }) => variant)),
    ),
    description: lines(stored.description, stored.descriptionTa),
  });
}

export function followSynonyms(): Promise<void> {
  return follow('content', async (types) => {
    if (!types.has('synonym') && !types.has(EVERYTHING)) return;
    finder.setSynonyms((await findAll('synonym')).map(namesIn));
    markStale('all');
  });
}
