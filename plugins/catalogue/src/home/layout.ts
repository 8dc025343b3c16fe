import type { SectionDraft } from '@porunai/domain/catalogue/rules/layout';
import { language } from '@porunai/domain/i18n/locale';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import type { HomePart } from '@porunai/domain/pages/home';
import { settings } from '@porunai/kit/config/settings';
import type { StoredImage } from '@porunai/media/service';
import { followType } from '../entries/in-memory';

// Which sections the editor has put on the home page.

export type StoredSection = SectionDraft<StoredImage>;

let sections: StoredSection[] = [];

function isShown(section: StoredSection): boolean {
  const isOff = 'part' in section && section.part === 'Districts' && !settings().showDistricts;
  return Boolean(section.isShown) && !isOff;
}

/** In the request's language. */
export function shownSections(): StoredSection[] {
  return contentIn(language(), sections.filter(isShown));
}

export function showsPart(part: HomePart): boolean {
  return sections.some((section) => 'part' in section && section.part === part && isShown(section));
}

export function followHome(): Promise<void> {
  return followType('home', ([home]) => (sections = home?.sections ?? []));
}
