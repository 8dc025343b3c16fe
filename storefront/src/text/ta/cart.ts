import { entriesOf } from '@porunai/domain/i18n/locale';
import { ordering } from './ordering';

/** What the cart's page says. It has no form, so it can do without the rest of the words for buying. */
export default { words: entriesOf('shop', ordering), dates: undefined };
