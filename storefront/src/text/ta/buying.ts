import { entriesOf } from '@porunai/domain/language';
import { tamilDates } from '@porunai/domain/tamil/dates';
import { tamilPlaces } from '@porunai/domain/tamil/places';
import { tamilSentences } from '@porunai/domain/tamil/sentences';
import { ordering } from './ordering';
import { payment } from './payment';
import { selling } from './selling';
import { signIn } from './sign-in';

/** What every other page, and the sign-in window, may say as well. */
export default {
  words: [
    ...entriesOf('shop', ordering),
    ...entriesOf('signIn', signIn),
    ...entriesOf('payment', payment),
    ...entriesOf('selling', selling),
    ...entriesOf('sentences', tamilSentences),
    ...entriesOf('places', tamilPlaces),
  ],
  dates: tamilDates,
};
