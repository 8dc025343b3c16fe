import type { Zone } from './delivery';
import { localName } from './language';
import { say } from './sentences';

function zonesInWords(zones: readonly Zone[], homeDistrict: string): string {
  const [local, state, national] = (['local', 'state', 'national'] as const).map((zone) =>
    zones.includes(zone),
  );
  const values = { district: homeDistrict };
  if (local)
    return say(state ? 'zones.tamilNadu' : national ? 'zones.localAndBeyond' : 'zones.local', values);
  return say(state ? (national ? 'zones.notLocal' : 'zones.state') : 'zones.national', values);
}

/** Says where a product that is limited can go. */
export function deliveredOnly(name: string, zones: readonly Zone[], homeDistrict: string): string {
  return say('delivery.zone', { name, where: zonesInWords(zones, localName(homeDistrict)) });
}
