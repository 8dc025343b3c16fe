import { defineBilingualText } from './define-text';
import { consentEn } from './en/consent';
import { consent } from './ta/consent';

/** Both languages come with the question itself, so a shop that never asks it loads neither. */
export const consentText = defineBilingualText(consentEn, consent);
