import { language } from '@porunai/domain/language';
import { DEFAULT_SETTINGS, type Settings, type SettingsChange } from '@porunai/domain/settings';
import { catchUp, EVERYTHING, follow, noteChange } from './changes';
import { db, inTransaction } from './database';
import { markStale } from './staleness';

/** One row per value that the owner set, such as `shopName` or `deliveryFees.local`. The value is JSON. */
interface SettingRow {
  name: string;
  value: string;
}

const FEE_PREFIX = 'deliveryFees.';
let current = DEFAULT_SETTINGS;

export function settings(): Settings {
  return current;
}

export function localShopName(): string {
  return (language() === 'ta' && current.shopNameTa) || current.shopName;
}

export function followSettings(): Promise<void> {
  return follow('settings', async () => {
    const loaded = structuredClone(DEFAULT_SETTINGS);
    for (const { name, value } of await db()<SettingRow>('kit_settings').select()) {
      const owner = name.startsWith(FEE_PREFIX) ? loaded.deliveryFees : loaded;
      Object.assign(owner, { [name.replace(FEE_PREFIX, '')]: JSON.parse(value) });
    }
    current = loaded;
    markStale('all');
  });
}

export async function changeSettings({ deliveryFees = {}, ...others }: SettingsChange): Promise<void> {
  const fees = Object.entries(deliveryFees).map(([zone, fee]) => [FEE_PREFIX + zone, fee] as const);
  const rows = [...Object.entries(others), ...fees].map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  if (rows.length === 0) return;
  await inTransaction(async () => {
    await db()<SettingRow>('kit_settings').insert(rows).onConflict('name').merge();
    await noteChange('settings', [EVERYTHING]);
  });
  await catchUp();
}
