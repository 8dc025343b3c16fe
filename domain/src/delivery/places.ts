import india from './india.json';
import { TAMIL_NADU } from './zones';

export const STATES: string[] = india.states.map((state) => state.name).sort();
export const TAMIL_NADU_DISTRICTS: string[] = india.tamilNaduDistricts.map((district) => district.name);

const OTHER_STATE_NAMES: Record<string, string[]> = {
  [TAMIL_NADU]: ['TN', 'தமிழ்நாடு'],
  Delhi: ['New Delhi'],
  Odisha: ['Orissa'],
  Puducherry: ['Pondicherry'],
};

/** The same for names that differ only in case, spaces and signs. */
export function spellingKey(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{M}]/gu, '');
}

function bySpelling(places: string[][]): Map<string, string | undefined> {
  return new Map(places.flatMap((names) => names.map((name) => [spellingKey(name), names[0]] as const)));
}

const states = bySpelling(STATES.map((name) => [name, ...(OTHER_STATE_NAMES[name] ?? [])]));
const districts = bySpelling(india.tamilNaduDistricts.map((d) => [d.name, d.tamil, ...d.aliases]));

/** The official name of a state or union territory, however it was spelled. */
export function findState(typed: string): string | undefined {
  return states.get(spellingKey(typed));
}

/** The official name of a district of Tamil Nadu: Tuticorin is Thoothukudi. */
export function findDistrict(typed: string): string | undefined {
  return districts.get(spellingKey(typed));
}

/** Every name that `findDistrict` knows a district by. */
export function districtNames(name: string): string[] {
  const district = india.tamilNaduDistricts.find((each) => each.name === name);
  return district ? [name, district.tamil, ...district.aliases] : [];
}

export function tamilDistrictName(name: string): string | undefined {
  return india.tamilNaduDistricts.find((district) => district.name === name)?.tamil;
}

/** The states that use a PIN's first two digits. They overlap and have exceptions, so this is good only for a hint. */
export function statesOfPin(pin: string): string[] {
  return india.states.filter((state) => state.pinPrefixes.includes(pin.slice(0, 2))).map(({ name }) => name);
}

/** The two digits by which GST knows a state, and with which its GSTINs begin. */
export function gstCodeOf(state: string): string | undefined {
  return india.states.find(({ name }) => name === state)?.gstCode;
}

export function stateOfGstCode(code: string | undefined): string | undefined {
  return india.states.find(({ gstCode }) => gstCode === code)?.name;
}
