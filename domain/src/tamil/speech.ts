import { DEAL_DEFAULTS } from '../deal';
import { entriesOf, type Speech } from '../language';
import { tamilDates } from './dates';
import { tamilPlaces } from './places';
import { tamilSentences } from './sentences';
import { tamilUnits } from './units';

/** The Tamil that the API speaks. */
export const TAMIL: Speech = {
  language: 'ta',
  dates: tamilDates,
  words: new Map([
    ...entriesOf('sentences', tamilSentences),
    ...entriesOf('units', tamilUnits),
    ...entriesOf('places', tamilPlaces),
    ...entriesOf('deal', {
      [DEAL_DEFAULTS.title]: 'இன்றைய சலுகை',
      [DEAL_DEFAULTS.badgeText]: 'குறுகிய காலச் சலுகை',
    }),
  ]),
};
