import { entriesOf } from '@porunai/domain/i18n/locale';
import { tamilPlaces } from '@porunai/domain/i18n/tamil/places';
import { tamilMessages } from '@porunai/domain/i18n/tamil/messages';
import cart from './cart';
import { payment } from './payment';
import { orderOptions } from './order-options';
import { orderProgress } from './order-progress';
import { signIn } from './sign-in';

/** What every other page, and the sign-in window, may say as well. */
export default {
  words: [
    ...cart.words,
    ...entriesOf('signIn', signIn),
    ...entriesOf('payment', payment),
    ...entriesOf('selling', orderOptions),
    ...entriesOf('selling', orderProgress),
    ...entriesOf('messages', tamilMessages),
    ...entriesOf('places', tamilPlaces),
  ],
  dates: undefined,
};
