import { language } from '@porunai/domain/i18n/locale';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isGstRate } from '@porunai/domain/money/gst-rates';
import { DEFAULT_SETTINGS, ZONED_SETTINGS, type Settings } from '@porunai/domain/settings/settings';
import type { SettingsChange } from '@porunai/domain/settings/change';
import { catchUp, EVERYTHING, follow, recordChange } from '../changes/change-log';
import { db, inTransaction } from '../db/database';
import { invalid } from '../http/errors';
import { markStale } from '../changes/cache-invalidation';

/** One row per value that the owner set, such as `shopName` or `deliveryFees.local`. The value is JSON. */
interface SettingRow {
  name: string;
  value: string;
}

const zoned = (name: string): (typeof ZONED_SETTINGS)[number] | undefined =>
  ZONED_SETTINGS.find((one) => one === name);

let current = DEFAULT_SETTINGS;

export function settings(): Settings {
  return current;
}

export function localShopName(): string {
  return (language() === 'ta' && current.shopNameTa) || current.shopName;
}

/** What shoppers are told while orders are paused, and undefined otherwise. */
export function pauseMessage(): string | undefined {
  if (!current.ordersPaused) return undefined;
  return (
    (language() === 'ta' && current.pauseMessageTa) || current.pauseMessage || formatMessage('order.paused')
  );
}

export function followSettings(): Promise<void> {
  return follow('settings', async () => {
    const loaded = structuredClone(DEFAULT_SETTINGS);
    for (const { name, value } of await db()<SettingRow>('kit_settings').select()) {
      const [setting = '', zone] = name.split('.');
      const fees = zoned(setting);
      Object.assign(fees ? loaded[fees] : loaded, { [zone ?? setting]: JSON.parse(value) });
    }
    current = loaded;
    markStale('all');
  });
}

export async function changeSettings(change: SettingsChange): Promise<void> {
  const { defaultGstPercent: rate } = change;
  if (rate !== undefined && !isGstRate(rate, current.defaultGstPercent))
    throw invalid({ defaultGstPercent: 'product.gst' });
  const rows = Object.entries(change)
    .flatMap(([name, value]): [string, unknown][] =>
      zoned(name)
        ? Object.entries(value ?? {}).map(([zone, fee]) => [`${name}.${zone}`, fee])
        : [[name, value]],
    )
    .map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  if (rows.length === 0) return;
  await inTransaction(async () => {
    await db()<SettingRow>('kit_settings').insert(rows).onConflict('name').merge();
    await recordChange('settings', [EVERYTHING]);
  });
  await catchUp();
}
