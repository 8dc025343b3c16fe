import { stored } from '../../browser/storage';

/** The order being entered in this tab, so that a reload or a new sign-in loses nothing. Logging out removes it. */
export const storedDraft = stored(
  'sessionStorage',
  'newOrderDraft',
  (text): object => JSON.parse(text ?? '{}') ?? {},
);
