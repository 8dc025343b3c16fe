import type { ToDo } from '@porunai/domain/api/shop/panel';
import { cmsPath } from '@porunai/domain/pages/links';
import { shellText } from './text';

export interface PanelLink {
  name: string;
  to: string;
  /** The count that stands beside it while there is something to do there. */
  waiting?: Exclude<keyof ToDo, 'backupFailure' | 'alerts'>;
}

export interface PanelMenu {
  name: string;
  links: PanelLink[];
}

export const ORDERS_LINK: PanelLink = {
  name: shellText('nav.orders'),
  to: '/adminorders',
  waiting: 'toPack',
};

/** A new page of the panel takes a line in one of these two lists. */
export const LINKS: PanelLink[] = [
  { name: shellText('nav.home'), to: '/admin' },
  ORDERS_LINK,
  { name: shellText('nav.customers'), to: '/admin/customers' },
  { name: shellText('nav.users'), to: '/users' },
];

export const MENUS: PanelMenu[] = [
  {
    name: shellText('nav.manage'),
    links: [
      { name: shellText('nav.products'), to: cmsPath('product') },
      { name: shellText('nav.categories'), to: cmsPath('category') },
      { name: shellText('nav.districts'), to: cmsPath('district') },
      { name: shellText('nav.lowStock'), to: '/admin/low-stock', waiting: 'lowStock' },
      { name: shellText('nav.missed'), to: '/admin/missed-searches' },
      { name: shellText('nav.import'), to: '/admin/import' },
    ],
  },
  {
    name: shellText('nav.info'),
    links: [
      { name: shellText('nav.deals'), to: cmsPath('deal') },
      { name: shellText('nav.about'), to: cmsPath('about') },
      { name: shellText('nav.testimonials'), to: cmsPath('testimonial') },
      { name: shellText('nav.messages'), to: '/contact-messages', waiting: 'unreadMessages' },
      { name: shellText('nav.redirects'), to: '/admin/redirects' },
      { name: shellText('nav.cms'), to: '/cms/admin' },
    ],
  },
  {
    name: shellText('nav.office'),
    links: [
      { name: shellText('nav.balances'), to: '/admin/balances', waiting: 'overdue' },
      { name: shellText('nav.moneyToCheck'), to: '/admin/money-to-check', waiting: 'moneyToCheck' },
      { name: shellText('nav.accountant'), to: '/admin/accountant' },
      { name: shellText('nav.undelivered'), to: '/admin/undelivered', waiting: 'undelivered' },
      { name: shellText('nav.setup'), to: '/admin/opening' },
      { name: shellText('nav.twoStep'), to: '/admin/two-step' },
      { name: shellText('nav.settings'), to: '/admin/settings' },
      { name: shellText('nav.shop'), to: '/' },
    ],
  },
];
