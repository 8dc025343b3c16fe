import { DEAL_DEFAULTS } from '../../catalogue/deal';
import { entriesOf, type Locale } from '../locale';
import { tamilDates } from './dates';
import { tamilPlaces } from './places';
import { tamilMessages } from './messages';
import { tamilUnits } from './units';

/** The Tamil that the API speaks. */
export const TAMIL: Locale = {
  language: 'ta',
  dates: tamilDates,
  words: new Map([
    ...entriesOf('messages', tamilMessages),
    ...entriesOf('units', tamilUnits),
    ...entriesOf('places', tamilPlaces),
    ...entriesOf('deal', {
      [DEAL_DEFAULTS.title]: 'இன்றைய சலுகை',
      [DEAL_DEFAULTS.badgeText]: 'குறுகிய காலச் சலுகை',
    }),
  ]),
};
