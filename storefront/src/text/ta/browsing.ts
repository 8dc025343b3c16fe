import { entriesOf } from '@porunai/domain/i18n/locale';
import { tamilDates } from '@porunai/domain/i18n/tamil/dates';
import { tamilUnits } from '@porunai/domain/i18n/tamil/units';
import { account } from './account';
import { lists } from './lists';
import { shell } from './shell';
import { content } from './content';
import './type.css';

/** What the home, shop, product and policy pages say. */
export default {
  words: [
    ...entriesOf('shop', { ...shell, ...content, ...account, ...lists }),
    ...entriesOf('units', tamilUnits),
  ],
  dates: tamilDates,
};
