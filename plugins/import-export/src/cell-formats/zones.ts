import { limitedZones, ZONES, type Zone } from '@porunai/domain/delivery/zones';

// A product's zones in one cell: the export writes it, and the import reads it.

const NAMES: [RegExp, readonly Zone[]][] = [
  [/^(local|(home|own) district|district|உள்ளூர்)$/, ['local']],
  [/^(state|rest of (tamil ?nadu|tn))$/, ['state']],
  [/^(national|rest of india|other states|outside (tamil ?nadu|tn))$/, ['national']],
  [/^(tamil ?nadu|tn|தமிழ்நாடு)$/, ['local', 'state']],
  [/^(everywhere|anywhere|all|all zones|((all|all over|pan)[ -])?india|இந்தியா)$/, ZONES],
];

export function zonesCell(zones: readonly string[] | null | undefined): string {
  return limitedZones(zones)?.join(', ') ?? 'Everywhere';
}

/** Takes text in lower case. Undefined if any part of it is no zone. */
export function zonesIn(text: string): Zone[] | undefined {
  const named = text
    .split(/[,;/|+&\n]|\band\b/)
    .map((part) => part.replace(/\b(only|within)\b|\./g, '').trim())
    .filter(Boolean)
    .map((part) => NAMES.find(([names]) => names.test(part))?.[1]);
  if (named.length === 0 || named.includes(undefined)) return undefined;
  return ZONES.filter((zone) => named.flat().includes(zone));
}
