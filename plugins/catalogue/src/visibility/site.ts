import type { Visibility, VisibilityNote } from '@porunai/domain/api/catalogue/visibility';
import { timesOf } from '@porunai/domain/catalogue/deal';
import type { HomePart } from '@porunai/domain/pages/home';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { now } from '@porunai/kit/clock';
import type { Stored } from '../entries/stored';
import { showsPart } from '../home/layout';
import { sectionOf } from '../home/sections';
import { runningAnnouncement } from '../menus/announcements';
import { liveLink } from '../menus/links';
import { firstOfCollection } from '../search/search';
import { hidden, shown } from './notes';

const SWITCHED_OFF = hidden('Switched off', 'Shoppers cannot see it until you turn Shown on.');

/** Nothing while the home page has that section. */
export function sectionNote(part: HomePart): Required<VisibilityNote> | undefined {
  if (showsPart(part)) return undefined;
  return { label: 'Not on the home page', reason: `The section ${part} is hidden. Show it under Home Page.` };
}

function deadLinks(rows: { name: string | null; link: string | null }[]): VisibilityNote | false {
  const names = rows.filter(({ link }) => link && !liveLink(link)).map(({ name }) => `“${name}”`);
  return (
    names.length > 0 && {
      label: 'Some links are left out',
      reason: `They lead to a page, a collection, a product or a section that is not shown: ${[...new Set(names)].join(', ')}.`,
    }
  );
}

export function aboutVisibility(): Visibility {
  const note = sectionNote('About Us');
  return note ? hidden(note.label, note.reason) : shown();
}

export function pageVisibility({ isShown }: Stored['page']): Visibility {
  return isShown ? shown() : SWITCHED_OFF;
}

export function collectionVisibility(collection: Stored['collection']): Visibility {
  if (!collection.isShown) return SWITCHED_OFF;
  return shown(
    firstOfCollection(collection, 1).length === 0 && {
      label: 'Empty',
      reason:
        'No product on sale is chosen or fits its rule. Its page is empty, and the home page leaves it out.',
    },
  );
}

export function announcementVisibility(announcement: Stored['announcement']): Visibility {
  const { documentId, isShown, text, link, startDate } = announcement;
  const [running, time] = [runningAnnouncement(), now().getTime()];
  if (running?.documentId === documentId) return shown(deadLinks([{ name: text, link }]));
  if (!isShown) return SWITCHED_OFF;
  const { startsAt, endsAt } = timesOf(announcement);
  if (endsAt <= time) return hidden('Ended', 'Its end has passed.');
  if (startsAt > time) return hidden('Not yet', `It starts on ${formatIndiaTime(startDate ?? '')}.`);
  return hidden(
    'Behind another',
    `The bar shows the one that ends soonest, or else the newest. Now that is “${running?.text}”.`,
  );
}

export function menuVisibility({ header, footer }: Stored['menu']): Visibility {
  const rows = [...header, ...footer.flatMap(({ links }) => links)];
  return shown(deadLinks(rows.map(({ label, link }) => ({ name: label, link }))));
}

export function homeVisibility({ sections }: Stored['home']): Visibility {
  const switchedOn = sections.filter(({ isShown }) => isShown);
  return shown(
    switchedOn.some((section) => !sectionOf(section)) && {
      label: 'A collection is left out',
      reason: 'It is deleted, switched off, or has no product on sale.',
    },
    deadLinks(switchedOn.flatMap((row) => ('link' in row ? { name: row.buttonText, link: row.link } : []))),
  );
}
