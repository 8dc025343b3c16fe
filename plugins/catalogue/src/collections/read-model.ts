import type { Collection } from '@porunai/domain/api/catalogue/collections';
import { language } from '@porunai/domain/i18n/locale';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import { picturedBy } from '@porunai/media/service';
import { followType } from '../entries/in-memory';
import type { StoredCollection } from '../entries/stored';

let all: StoredCollection[] = [];
let shown: StoredCollection[] = [];

/** In the request's language. */
export function collectionOf(stored: StoredCollection): Collection {
  const { documentId: _id, slug, name, description, image, updatedAt } = contentIn(language(), stored);
  return { _id, slug, name: name ?? '', description: description ?? '', updatedAt, ...picturedBy(image) };
}

export function shownCollections(): Collection[] {
  return shown.map(collectionOf);
}

export function findCollection(idOrSlug: string): StoredCollection | undefined {
  return shown.find(({ documentId, slug }) => slug === idOrSlug.toLowerCase() || documentId === idOrSlug);
}

/** Shown or not. */
export function storedCollection(id: string): StoredCollection | undefined {
  return all.find(({ documentId }) => documentId === id);
}

export function followCollections(): Promise<void> {
  return followType('collection', (entries) => {
    all = entries;
    shown = entries.filter(({ isShown }) => isShown);
  });
}
