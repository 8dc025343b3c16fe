import type { ToDo } from '@porunai/domain/api/shop/panel';
import { cmsPath } from '@porunai/domain/pages/links';
import type { Permission } from '@porunai/domain/staff/roles';
import type { Can } from '../api/use-can';
import { shellText } from './text';

/** What a shop may do without. */
type Feature = 'cashOnDelivery' | 'courier' | 'tableAndCounter';

export interface PanelLink {
  name: string;
  to: string;
  needs: Permission;
  /** The count that stands beside it while there is something to do there. */
  waiting?: Exclude<keyof ToDo, 'backupFailure' | 'alerts' | 'role' | 'courier' | 'hasTableAndCounter'>;
  /** It is in the menu only while the shop has this. */
  feature?: Feature;
  /** A packer or the counter works here all day, so for them it stands outside its menu. */
  isWorkplace?: true;
}

type Page = Pick<PanelLink, 'to' | 'needs'>;

export interface PanelMenu {
  name: string;
  links: PanelLink[];
}

export const ORDERS_LINK: PanelLink = {
  name: shellText('nav.orders'),
  to: '/adminorders',
  needs: 'orders.read',
  waiting: 'toPack',
};

const LINKS: PanelLink[] = [
  { name: shellText('nav.home'), to: '/admin', needs: 'reports.read' },
  ORDERS_LINK,
];

/**
 * In the order of the owner's day: after the orders, ship them, answer people, fill the shelves and count the money. Then comes
 * what is seldom done. A new page of the panel takes a line here, and within a menu the most used comes first.
 */
const MENUS: PanelMenu[] = [
  {
    name: shellText('menu.shipping'),
    links: [
      {
        name: shellText('nav.courier'),
        to: '/admin/courier',
        needs: 'orders.ship',
        waiting: 'bookingsToCheck',
        feature: 'courier',
      },
      {
        name: shellText('nav.packingTable'),
        to: '/admin/packing-table',
        needs: 'orders.ship',
        feature: 'tableAndCounter',
        isWorkplace: true,
      },
    ],
  },
  {
    name: shellText('menu.customers'),
    links: [
      { name: shellText('nav.customers'), to: '/admin/customers', needs: 'customers.manage' },
      {
        name: shellText('nav.messages'),
        to: '/contact-messages',
        needs: 'customers.manage',
        waiting: 'unreadMessages',
      },
      { name: shellText('nav.reviews'), to: '/admin/reviews', needs: 'customers.manage' },
      {
        name: shellText('nav.undelivered'),
        to: '/admin/undelivered',
        needs: 'customers.manage',
        waiting: 'undelivered',
      },
      { name: shellText('nav.users'), to: '/users', needs: 'users.manage' },
    ],
  },
  {
    name: shellText('menu.catalogue'),
    links: [
      { name: shellText('nav.products'), to: cmsPath('product'), needs: 'content.manage' },
      { name: shellText('nav.lowStock'), to: '/admin/low-stock', needs: 'stock.manage', waiting: 'lowStock' },
      { name: shellText('nav.batches'), to: '/admin/batches', needs: 'stock.manage' },
      { name: shellText('nav.deals'), to: cmsPath('deal'), needs: 'content.manage' },
      { name: shellText('nav.coupons'), to: '/admin/coupons', needs: 'content.manage' },
      { name: shellText('nav.collections'), to: cmsPath('collection'), needs: 'content.manage' },
      { name: shellText('nav.categories'), to: cmsPath('category'), needs: 'content.manage' },
      { name: shellText('nav.districts'), to: cmsPath('district'), needs: 'content.manage' },
      { name: shellText('nav.missed'), to: '/admin/missed-searches', needs: 'content.manage' },
      { name: shellText('nav.import'), to: '/admin/import', needs: 'content.manage' },
    ],
  },
  {
    name: shellText('menu.money'),
    links: [
      {
        name: shellText('nav.balances'),
        to: '/admin/balances',
        needs: 'orders.readAmounts',
        waiting: 'overdue',
      },
      {
        name: shellText('nav.moneyToCheck'),
        to: '/admin/money-to-check',
        needs: 'reports.read',
        waiting: 'moneyToCheck',
      },
      {
        name: shellText('nav.remittances'),
        to: '/admin/remittances',
        needs: 'reports.read',
        feature: 'cashOnDelivery',
      },
      {
        name: shellText('nav.counter'),
        to: '/admin/counter',
        needs: 'orders.create',
        feature: 'tableAndCounter',
        isWorkplace: true,
      },
      {
        name: shellText('nav.dayClose'),
        to: '/admin/day-close',
        needs: 'orders.readAmounts',
        feature: 'tableAndCounter',
      },
      { name: shellText('nav.reports'), to: '/admin/reports', needs: 'reports.read' },
      { name: shellText('nav.accountant'), to: '/admin/accountant', needs: 'reports.read' },
    ],
  },
  {
    name: shellText('menu.website'),
    links: [
      { name: shellText('nav.shop'), to: '/', needs: 'panel.use' },
      { name: shellText('nav.look'), to: '/admin/look', needs: 'settings.manage' },
      { name: shellText('nav.announcements'), to: cmsPath('announcement'), needs: 'content.manage' },
      { name: shellText('nav.homePage'), to: cmsPath('home'), needs: 'content.manage' },
      { name: shellText('nav.pages'), to: cmsPath('page'), needs: 'content.manage' },
      { name: shellText('nav.menus'), to: cmsPath('menu'), needs: 'content.manage' },
      { name: shellText('nav.about'), to: cmsPath('about'), needs: 'content.manage' },
      { name: shellText('nav.testimonials'), to: cmsPath('testimonial'), needs: 'content.manage' },
      { name: shellText('nav.redirects'), to: '/admin/redirects', needs: 'content.manage' },
      { name: shellText('nav.cms'), to: '/cms/admin', needs: 'content.manage' },
    ],
  },
  {
    name: shellText('menu.setup'),
    links: [
      { name: shellText('nav.settings'), to: '/admin/settings', needs: 'settings.manage' },
      { name: shellText('nav.setup'), to: '/admin/opening', needs: 'settings.manage' },
      { name: shellText('nav.staff'), to: '/admin/staff', needs: 'staff.manage' },
      { name: shellText('nav.twoStep'), to: '/admin/two-step', needs: 'panel.use' },
    ],
  },
];

/** Pages that a button leads to, and no menu. */
const UNLISTED: Page[] = [
  { to: '/admin/new-order', needs: 'orders.create' },
  { to: '/admin/customers/import', needs: 'users.manage' },
];

function isOutside({ isWorkplace }: PanelLink, can: Can): boolean {
  return Boolean(isWorkplace) && !can('reports.read');
}

export function linksFor(can: Can): PanelLink[] {
  const outside = MENUS.flatMap(({ links }) => links).filter((link) => isOutside(link, can));
  return [...LINKS, ...outside].filter(({ needs }) => can(needs));
}

export function menusFor(can: Can, has: Record<Feature, boolean>): PanelMenu[] {
  const isShown = (link: PanelLink): boolean =>
    can(link.needs) && (!link.feature || has[link.feature]) && !isOutside(link, can);
  return MENUS.map(({ name, links }) => ({ name, links: links.filter(isShown) })).filter(
    ({ links }) => links.length > 0,
  );
}

/** A page that is named nowhere here is the admin's alone. */
export function mayOpen(can: Can, pathname: string): boolean {
  const pages: Page[] = [...UNLISTED, ...LINKS, ...MENUS.flatMap(({ links }) => links)];
  return can(pages.find((page) => isCurrent(page, pathname))?.needs ?? 'settings.manage');
}

/** Where the day's work starts. */
export function firstPageFor(can: Can): string {
  if (can('reports.read')) return '/admin';
  return can('orders.create') ? '/admin/new-order' : '/adminorders?toDo=pack';
}

/** A link stands for the pages under it too, as Customers does for one customer's. */
export function isCurrent({ to }: Pick<PanelLink, 'to'>, pathname: string): boolean {
  const path = pathname.toLowerCase().replace(/(?<=.)\/$/, '');
  return path === to || (to.startsWith('/admin/') && path.startsWith(`${to}/`));
}
