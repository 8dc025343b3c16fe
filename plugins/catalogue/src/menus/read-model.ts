import type { MenuLink, Menus } from '@porunai/domain/api/shop/brand';
import type { LinkDraft, MenuDraft } from '@porunai/domain/catalogue/rules/layout';
import { language } from '@porunai/domain/i18n/locale';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import { followType } from '../entries/in-memory';
import { runningAnnouncement } from './announcements';
import { liveLink } from './links';

const NONE: MenuDraft = { header: [], footer: [] };
let stored = NONE;

function liveLinks(rows: LinkDraft[]): MenuLink[] {
  return rows
    .map(({ label, link }) => ({ label: label ?? '', link: liveLink(link) }))
    .filter(({ link }) => link);
}

/** In the request's language, and without the links that would lead nowhere. */
export function currentMenus(): Menus {
  const { header, footer } = contentIn(language(), stored);
  const announcement = contentIn(language(), runningAnnouncement());
  return {
    header: liveLinks(header),
    footer: footer
      .map(({ heading, links }) => ({ heading: heading ?? '', links: liveLinks(links) }))
      .filter(({ links }) => links.length > 0),
    announcement: announcement ? { text: announcement.text ?? '', link: liveLink(announcement.link) } : null,
  };
}

export function followMenus(): Promise<void> {
  return followType('menu', ([menu]) => (stored = menu ?? NONE));
}
