import { accountText } from './en/account';
import { buyingText } from './en/buying';
import { shellText } from './en/shell';
import { windowText } from './en/content';

/** Everything that the shop says to a shopper. The rules' own sentences are in the domain's catalogue. */
export const en = { ...shellText, ...windowText, ...buyingText, ...accountText };
