import type { ToDo } from '@porunai/domain/api/shop/panel';
import { cmsPath } from '@porunai/domain/pages/links';
import { panelText } from './text';

export interface PanelLink {
  name: string;
  to: string;
  /** The count that stands beside it while there is something to do there. */
  waiting?: Exclude<keyof ToDo, 'backupFailure'>;
}

export interface PanelMenu {
  name: string;
  links: PanelLink[];
}

export const ORDERS_LINK: PanelLink = {
  name: panelText('nav.orders'),
  to: '/adminorders',
  waiting: 'toPack',
};

/** A new page of the panel takes a line in one of these two lists. */
export const LINKS: PanelLink[] = [
  { name: panelText('nav.home'), to: '/admin' },
  ORDERS_LINK,
  { name: panelText('nav.users'), to: '/users' },
];

export const MENUS: PanelMenu[] = [
  {
    name: panelText('nav.manage'),
    links: [
      { name: panelText('nav.products'), to: cmsPath('product') },
      { name: panelText('nav.categories'), to: cmsPath('category') },
      { name: panelText('nav.districts'), to: cmsPath('district') },
      { name: panelText('nav.lowStock'), to: '/admin/low-stock', waiting: 'lowStock' },
      { name: panelText('nav.missed'), to: '/admin/missed-searches' },
      { name: panelText('nav.import'), to: '/admin/import' },
    ],
  },
  {
    name: panelText('nav.info'),
    links: [
      { name: panelText('nav.deals'), to: cmsPath('deal') },
      { name: panelText('nav.about'), to: cmsPath('about') },
      { name: panelText('nav.testimonials'), to: cmsPath('testimonial') },
      { name: panelText('nav.messages'), to: '/contact-messages', waiting: 'unreadMessages' },
      { name: panelText('nav.cms'), to: '/cms/admin' },
    ],
  },
  {
    name: panelText('nav.office'),
    links: [
      { name: panelText('nav.accountant'), to: '/admin/accountant' },
      { name: panelText('nav.undelivered'), to: '/admin/undelivered', waiting: 'undelivered' },
      { name: panelText('nav.opening'), to: '/admin/opening' },
      { name: panelText('nav.settings'), to: '/admin/settings' },
      { name: panelText('nav.shop'), to: '/' },
    ],
  },
];
