import { accountEn } from './en/account';
import { buyingEn } from './en/buying';
import { shellEn } from './en/shell';
import { contentEn } from './en/content';

/** Everything that the shop says to a shopper. The rules' own messages are in the domain's catalogue. */
export const en = { ...shellEn, ...contentEn, ...buyingEn, ...accountEn };
