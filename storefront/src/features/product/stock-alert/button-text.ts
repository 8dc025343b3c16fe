import { language } from '@porunai/domain/i18n/locale';
import { fill, type Values } from '@porunai/domain/i18n/template';

const en = { thisPack: 'Tell me when it is back', otherPacks: 'Tell me when {packs} is back' };

const ta: typeof en = {
  thisPack: 'மீண்டும் வந்ததும் சொல்லுங்கள்',
  otherPacks: '{packs} வந்ததும் சொல்லுங்கள்',
};

export function buttonText(key: keyof typeof en, values?: Values): string {
  return fill((language() === 'ta' ? ta : en)[key], values);
}
