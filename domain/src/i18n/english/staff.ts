import { MIN_STAFF_PASSWORD } from '../../identity/sign-up-rules';

/** What the rules say to the admin and the staff about roles. */
export const staffMessages = {
  'staff.notAllowed': 'Your role does not allow this. Please ask the admin or a manager.',
  'staff.adminOnly': 'Only the admin can do this.',
  'staff.role': 'Choose manager, packer, counter or accountant',
  'staff.notFound': 'There is no such member of staff.',
  'staff.exists': 'This address already belongs to the admin or to a member of staff.',
  'staff.isShopper':
    'This address has a shopper’s account, which stays theirs. Enter {other} instead, and tell them to sign in to the panel with that. If its mail does not reach them, give them the link that you see next.',
  'staff.password': `A staff password must be at least ${MIN_STAFF_PASSWORD} characters`,
  'staff.account': 'This is a staff account. Only the admin can change or remove it, under Staff.',
  'staff.discountLimit':
    'You can give at most {percent}% off. This order is {amount} above that. A manager can give more.',
  'staff.credit': 'Only the admin or a manager can sell on credit.',
  'staff.coupon':
    'This change would move the coupon’s discount to other packs. Please ask the admin or a manager.',
  'staff.refund': 'This change would need a refund. Please ask the admin or a manager.',
  'settings.percent': 'Enter a whole number, from 0 to 100',
} as const;
