import type { consentEn } from '../en/consent';

export const consent: Record<keyof typeof consentEn, string> = {
  'consent.title': 'குக்கீ தேர்வுகள்',
  'consent.question':
    'இங்கே நீங்கள் பார்ப்பதையும் வாங்குவதையும் {names} உடன் பகிரலாமா? கடையையும் விளம்பரங்களையும் அளவிட இது உதவும்.',
  'consent.policy': 'தனியுரிமைக் கொள்கை',
  'consent.yes': 'பகிரலாம்',
  'consent.no': 'வேண்டாம்',
};
