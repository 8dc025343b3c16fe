import type { HomePart, PromiseTopic } from '../../pages/home';
import { isSafeLink } from '../../pages/links';
import {
  errorAt,
  isBlank,
  requireFields,
  type ContentError,
  type Path,
} from '../../validation/content-errors';

// The rules of the menus, the announcements and the home page's sections.

type Text = string | null;

export interface LinkDraft {
  label: Text;
  link: Text;
}

export interface MenuDraft {
  header: LinkDraft[];
  footer: { heading: Text; links: LinkDraft[] }[];
}

export interface AnnouncementDraft {
  text: Text;
  link: Text;
  startDate: Text;
  endDate: Text;
}

export interface WordsDraft {
  heading: Text;
  text: Text;
}

export type SectionDraft<Image = object> = { isShown: boolean | null } & (
  | ({ __component: 'home.standard'; part: HomePart | null } & WordsDraft)
  | { __component: 'home.promises'; items: ({ about: PromiseTopic | null } & WordsDraft)[] }
  | ({ __component: 'home.collection'; collection: { documentId: string } | null } & WordsDraft)
  | ({ __component: 'home.story'; image: Image | null; buttonText: Text; link: Text } & WordsDraft)
  | ({ __component: 'home.video'; image: Image | null; videoId: Text } & WordsDraft)
);

function linkFaults({ link }: { link: Text }, under: Path): ContentError[] {
  return !link || isSafeLink(link) ? [] : [errorAt([...under, 'link'], 'banner.link')];
}

function listFaults(links: LinkDraft[], under: Path): ContentError[] {
  return links.flatMap((row, index) => [
    ...requireFields(row, ['label', 'link'], 'menu.required', [...under, index]),
    ...linkFaults(row, [...under, index]),
  ]);
}

export function validateMenu({ header, footer }: MenuDraft): ContentError[] {
  return [
    ...listFaults(header, ['header']),
    ...footer.flatMap((column, index) => [
      ...requireFields(column, ['heading'], 'menu.heading', ['footer', index]),
      ...listFaults(column.links, ['footer', index, 'links']),
    ]),
  ];
}

export function validateAnnouncement(announcement: AnnouncementDraft): ContentError[] {
  const { startDate, endDate } = announcement;
  const isBackwards = startDate && endDate && Date.parse(startDate) >= Date.parse(endDate);
  return [
    ...requireFields(announcement, ['text'], 'announcement.text'),
    ...linkFaults(announcement, []),
    ...(isBackwards ? [errorAt(['endDate'], 'announcement.end')] : []),
  ];
}

function sectionFaults(section: SectionDraft, earlier: SectionDraft[]): ContentError[] {
  const at = ['sections', earlier.length];
  switch (section.__component) {
    case 'home.standard':
      return earlier.some((other) => 'part' in other && other.part === section.part)
        ? [errorAt([...at, 'part'], 'home.twice')]
        : requireFields(section, ['part'], 'home.part', at);
    case 'home.promises':
      return section.items.flatMap((item, index) =>
        requireFields(item, ['about'], 'home.part', [...at, 'items', index]),
      );
    case 'home.collection':
      return section.isShown ? requireFields(section, ['collection'], 'home.collection', at) : [];
    case 'home.story':
      return [
        ...requireFields(section, ['heading'], 'home.heading', at),
        ...requireFields(section, isBlank(section.link) ? [] : ['buttonText'], 'home.button', at),
        ...requireFields(section, isBlank(section.buttonText) ? [] : ['link'], 'home.button', at),
        ...linkFaults(section, at),
      ];
    case 'home.video':
      return [
        ...requireFields(section, ['heading'], 'home.heading', at),
        ...requireFields(section, ['videoId'], 'deal.video', at),
      ];
  }
}

export function validateHome({ sections }: { sections: SectionDraft[] }): ContentError[] {
  return sections.flatMap((section, index) => sectionFaults(section, sections.slice(0, index)));
}
