import type { Zone } from './delivery';
import { say } from './sentences';

/** Where a product that is limited can go, to end "is delivered only …". `homeDistrict` is in the reader's language. */
export function zonesInWords(zones: readonly Zone[], homeDistrict: string): string {
  const [local, state, national] = (['local', 'state', 'national'] as const).map((zone) =>
    zones.includes(zone),
  );
  const values = { district: homeDistrict };
  if (local)
    return say(state ? 'zones.tamilNadu' : national ? 'zones.localAndBeyond' : 'zones.local', values);
  return say(state ? (national ? 'zones.notLocal' : 'zones.state') : 'zones.national', values);
}
