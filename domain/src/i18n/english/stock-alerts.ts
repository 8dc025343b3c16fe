/** For a shopper who asks to be told when a pack is back. */
export const stockAlertMessages = {
  'stockAlert.inStock': 'This pack is in stock now.',
  'stockAlert.noMail': 'This shop cannot send e-mail.',
  'stockAlert.addressFull': 'This address has had too many requests. Please sign in with it to ask.',
  'stockAlert.accountFull': 'You can wait for {limit} packs at a time.',
  'stockAlert.withdrawn': 'We will not send this message.',
  'stockAlert.notFound': 'This message has already been sent or cancelled.',
} as const;
