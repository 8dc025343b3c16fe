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

export const LINKS: PanelLink[] = [{ name: shellText('nav.home'), to: '/admin' }, ORDERS_LINK];

/**
 * In the order of the owner's day: after the orders, answer people, fill the shelves and count the money. Then comes
 * what is seldom done. A new page of the panel takes a line here, and within a menu the most used comes first.
 */
export const MENUS: PanelMenu[] = [
  {
    name: shellText('menu.customers'),
    links: [
      { name: shellText('nav.customers'), to: '/admin/customers' },
      { name: shellText('nav.messages'), to: '/contact-messages', waiting: 'unreadMessages' },
      { name: shellText('nav.reviews'), to: '/admin/reviews' },
      { name: shellText('nav.undelivered'), to: '/admin/undelivered', waiting: 'undelivered' },
      { name: shellText('nav.users'), to: '/users' },
    ],
  },
  {
    name: shellText('menu.catalogue'),
    links: [
      { name: shellText('nav.products'), to: cmsPath('product') },
      { name: shellText('nav.lowStock'), to: '/admin/low-stock', waiting: 'lowStock' },
      { name: shellText('nav.deals'), to: cmsPath('deal') },
      { name: shellText('nav.coupons'), to: '/admin/coupons' },
      { name: shellText('nav.collections'), to: cmsPath('collection') },
      { name: shellText('nav.categories'), to: cmsPath('category') },
      { name: shellText('nav.districts'), to: cmsPath('district') },
      { name: shellText('nav.missed'), to: '/admin/missed-searches' },
      { name: shellText('nav.import'), to: '/admin/import' },
    ],
  },
  {
    name: shellText('menu.money'),
    links: [
      { name: shellText('nav.balances'), to: '/admin/balances', waiting: 'overdue' },
      { name: shellText('nav.moneyToCheck'), to: '/admin/money-to-check', waiting: 'moneyToCheck' },
      { name: shellText('nav.reports'), to: '/admin/reports' },
      { name: shellText('nav.accountant'), to: '/admin/accountant' },
    ],
  },
  {
    name: shellText('menu.website'),
    links: [
      { name: shellText('nav.shop'), to: '/' },
      { name: shellText('nav.look'), to: '/admin/look' },
      { name: shellText('nav.announcements'), to: cmsPath('announcement') },
      { name: shellText('nav.homePage'), to: cmsPath('home') },
      { name: shellText('nav.pages'), to: cmsPath('page') },
      { name: shellText('nav.menus'), to: cmsPath('menu') },
      { name: shellText('nav.about'), to: cmsPath('about') },
      { name: shellText('nav.testimonials'), to: cmsPath('testimonial') },
      { name: shellText('nav.redirects'), to: '/admin/redirects' },
      { name: shellText('nav.cms'), to: '/cms/admin' },
    ],
  },
  {
    name: shellText('menu.setup'),
    links: [
      { name: shellText('nav.settings'), to: '/admin/settings' },
      { name: shellText('nav.setup'), to: '/admin/opening' },
      { name: shellText('nav.twoStep'), to: '/admin/two-step' },
    ],
  },
];

/** A link stands for the pages under it too, as Customers does for one customer's. */
export function isCurrent({ to }: PanelLink, pathname: string): boolean {
  const path = pathname.toLowerCase().replace(/(?<=.)\/$/, '');
  return path === to || (to.startsWith('/admin/') && path.startsWith(`${to}/`));
}
