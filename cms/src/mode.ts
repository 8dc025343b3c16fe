import { environment } from '@porunai/kit/environment';
import { host } from '@porunai/kit/host';
import { StartError } from '@porunai/kit/start-error';

const MARK = { type: 'app', name: 'shop', key: 'mode' };

/**
 * A database keeps the mode that it began in. A demo's holds test orders and accounts that anyone could
 * sign in to, and a live one run as a demo would show every customer's code in the open inbox.
 */
export async function keepMode(): Promise<void> {
  const mode = environment().demo ? 'demo' : 'live';
  const began = await host().store.get(MARK);
  if (!began) await host().store.set({ ...MARK, value: mode });
  else if (began !== mode) {
    throw new StartError(
      `This data belongs to a ${began} shop: set SHOP_MODE=${began}, or use a new DATA_DIR and database.`,
    );
  }
}
