import type { Page } from '@porunai/domain/api/catalogue/pages';
import { language, type Language } from '@porunai/domain/i18n/locale';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import { followType } from '../entries/in-memory';
import type { StoredPage } from '../entries/stored';
import { renderMarkdown } from './markdown';

type Versions = Record<Language, Page>;

/** By all that a page is made from, so that a change to one doesn't render the others again. */
let rendered = new Map<string, Versions>();

function pageIn(wanted: Language, stored: StoredPage): Page {
  const { documentId: _id, slug, title, body, pictures, updatedAt } = contentIn(wanted, stored);
  return { _id, slug, title: title ?? '', updatedAt, ...renderMarkdown(body ?? '', wanted, pictures ?? []) };
}

/** Those that are shown, in the request's language. */
export function shownPages(): Page[] {
  return [...rendered.values()].map((versions) => versions[language()]);
}

export function findPage(idOrSlug: string): Page | undefined {
  return shownPages().find(({ _id, slug }) => slug === idOrSlug.toLowerCase() || _id === idOrSlug);
}

export function followPages(): Promise<void> {
  return followType('page', (entries) => {
    const shown = entries.filter(({ isShown }) => isShown);
    rendered = new Map(
      shown.map((page) => {
        const key = JSON.stringify([page.documentId, page.revision, page.updatedAt, page.pictures]);
        return [key, rendered.get(key) ?? { en: pageIn('en', page), ta: pageIn('ta', page) }];
      }),
    );
  });
}
