import type { Zone } from './zones';
import { localName } from '../i18n/locale';
import { formatMessage } from '../i18n/messages';

export function zonesInWords(zones: readonly Zone[], homeDistrict: string): string {
  const [local, state, national] = (['local', 'state', 'national'] as const).map((zone) =>
    zones.includes(zone),
  );
  const values = { district: homeDistrict };
  if (local)
    return formatMessage(
      state ? 'zones.tamilNadu' : national ? 'zones.localAndBeyond' : 'zones.local',
      values,
    );
  return formatMessage(state ? (national ? 'zones.notLocal' : 'zones.state') : 'zones.national', values);
}

/** Says where a product that is limited can go. */
export function deliveredOnly(name: string, zones: readonly Zone[], homeDistrict: string): string {
  return formatMessage('delivery.zone', { name, where: zonesInWords(zones, localName(homeDistrict)) });
}

/** The same where its shelf life is the cause. */
export function freshOnly(name: string, zones: readonly Zone[], homeDistrict: string): string {
  if (zones.length === 0) return formatMessage('fresh.nowhere', { name });
  return formatMessage('fresh.only', { name, where: zonesInWords(zones, localName(homeDistrict)) });
}
