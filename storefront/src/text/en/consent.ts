export const consentEn = {
  'consent.title': 'Cookie choices',
  'consent.question':
    'May we tell {names} what you look at and buy here? It helps us measure our shop and our advertisements.',
  'consent.policy': 'Privacy Policy',
  'consent.yes': 'Allow',
  'consent.no': 'No, thanks',
} as const;
