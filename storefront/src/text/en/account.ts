/** What any page may say about accounts. The forms' own texts are in `sign-in.ts`, and load with them. */
export const accountEn = {
  'account.signIn': 'Sign In / Register',
  'account.wishlist': 'Wishlist',
  'account.myWishlist': 'My Wishlist',
  'account.title': 'My Account',
  'account.logoutFailed': 'Logout failed: the shop could not be reached. You are signed out on this device.',
  'signIn.denied': 'Access denied: You must be an admin to access this page.',
  'signIn.asAdmin': 'Sign in as the admin',

  'inbox.title': 'Demo inbox',
  'inbox.lead': 'The SMS and mail that a live shop would have sent, newest first. Anyone can read this page.',
  'inbox.empty': 'Nothing has been sent yet',
  'inbox.sms': 'SMS to {to}',
  'inbox.whatsapp': 'WhatsApp to {to}',
  'inbox.mail': 'Mail to {to}',
  'inbox.open': 'Open the link',
} as const;
