import { defineBilingualText } from '../../../text/define-text';

const en = { thisPack: 'Tell me when it is back', otherPacks: 'Tell me when {packs} is back' };

const ta: typeof en = {
  thisPack: 'மீண்டும் வந்ததும் சொல்லுங்கள்',
  otherPacks: '{packs} வந்ததும் சொல்லுங்கள்',
};

export const buttonText = defineBilingualText(en, ta);
