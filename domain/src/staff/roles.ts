export const STAFF_ROLES = ['manager', 'packer', 'counter', 'accountant'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** The roles that have each permission. The admin has them all. */
const HOLDERS = {
  /** The panel itself, and one's own two-step sign-in. */
  'panel.use': STAFF_ROLES,
  /** Everyone's orders: their packs, and where they go. */
  'orders.read': STAFF_ROLES,
  /** Their prices, payments, balances and tax documents. */
  'orders.readAmounts': ['manager', 'counter', 'accountant'],
  /** The internal note, and handing over an order that is collected. */
  'orders.update': ['manager', 'packer', 'counter'],
  'orders.ship': ['manager', 'packer'],
  /** Also changing an order's packs, address and day. */
  'orders.create': ['manager', 'counter'],
  /** Cancelling, reopening, failed deliveries, credit, a buyer's contacts and link, and going beyond any limit. */
  'orders.manage': ['manager'],
  'payments.record': ['manager', 'counter'],
  /** Also settling the money to check. */
  'payments.refund': ['manager'],
  /** Sales figures, and the accountant's files. */
  'reports.read': ['manager', 'accountant'],
  'stock.manage': ['manager'],
  /** Their list, notes, messages and reviews, and blocking a buyer. */
  'customers.manage': ['manager'],
  /** Accounts, and importing, exporting and erasing people. */
  'users.manage': [],
  'content.manage': [],
  'settings.manage': [],
  'staff.manage': [],
} as const satisfies Record<string, readonly StaffRole[]>;

export type Permission = keyof typeof HOLDERS;

/** A user as the browser knows them, or a caller as the server does. */
export interface Person {
  isAdmin: boolean;
  role?: StaffRole;
}

export function rolesWith(permission: Permission): readonly StaffRole[] {
  return HOLDERS[permission];
}

export function can(person: Person | null | undefined, permission: Permission): boolean {
  if (person?.isAdmin) return true;
  return person?.role !== undefined && rolesWith(permission).includes(person.role);
}
