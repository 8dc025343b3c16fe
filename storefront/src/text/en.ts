import { accountEn } from './en/account';
import type { buyingEn } from './en/buying';
import { listsEn } from './en/lists';
import { shellEn } from './en/shell';
import { contentEn } from './en/content';

const browsingEn = { ...shellEn, ...contentEn, ...listsEn, ...accountEn };

/**
 * Everything that the shop says to a shopper. The rules' own messages are in the domain's catalogue.
 * The words of `en/buying.ts` are here only once `loadTranslations('buying')` has added them, as it does for their pages.
 */
export const en = browsingEn as typeof browsingEn & typeof buyingEn;
