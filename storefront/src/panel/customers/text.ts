import { defineText } from '../../text/define-text';

export const customersText = defineText({
  'users.title': 'Users',
  'users.search': 'Name, email or phone',
  'users.refresh': 'Refresh',
  'users.none': 'No Users Found',
  'users.noneHint': 'Try a part of their name, address or number.',
  'users.failed': 'Failed to load users. Please try again.',
  'users.user': 'User',
  'users.contact': 'Contact',
  'users.provider': 'Provider',
  'users.id': 'User ID',
  'users.admin': 'Admin',
  'users.delete': 'Delete',
  'users.deleteOf': 'Delete {who}',
  'users.oneOpen': '1 order is open, and will still be sent.',
  'users.open': '{count} orders are open, and will still be sent.',
  'users.confirm':
    'Are you sure you want to delete {who}? Their profile, addresses, cart and wishlist go. Their orders stay, but those that are waiting for payment are cancelled.',
  'users.deleted': '{who} was deleted',
  'users.deleteFailed': 'Failed to delete user. {reason}',

  'provider.email': 'Email',
  'provider.phone': 'Phone',
  'provider.google': 'Google',
});
