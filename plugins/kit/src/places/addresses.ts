import type { Address } from '@porunai/domain/delivery/address';
import type { Destination } from '@porunai/domain/delivery/zones';
import { findDistrict, spellingKey, statesOfPin } from '@porunai/domain/delivery/places';
import { TAMIL_NADU } from '@porunai/domain/delivery/zones';
import { language } from '@porunai/domain/i18n/locale';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { tamilPlaces } from '@porunai/domain/i18n/tamil/places';
import { ApiError, invalid } from '../http/errors';
import { placesNear, placesOfPin } from './pins';
import { districtsOfTown } from './towns';

// Whether a PIN and a place can belong together. The table is old and PINs cross borders, so any doubt lets it pass.

/** Districts that were cut from one another. People and the table may use the name from before or after. */
const REDRAWN = [
  ['Tirunelveli', 'Tenkasi'],
  ['Chennai', 'Chengalpattu', 'Kancheepuram', 'Tiruvallur'],
  ['Vellore', 'Ranipet', 'Tirupathur'],
  ['Coimbatore', 'Tiruppur'],
  ['Erode', 'Tiruppur'],
  ['Nagapattinam', 'Mayiladuthurai'],
  ['Viluppuram', 'Kallakurichi'],
  ['Perambalur', 'Ariyalur'],
  ['Dharmapuri', 'Krishnagiri'],
];

const MAX_STREET = 300;

export function mayServeState(pin: string, state: string): boolean {
  const states = statesOfPin(pin);
  return (
    states.length === 0 || states.includes(state) || placesNear(pin).some((place) => place.state === state)
  );
}

/** For a district of Tamil Nadu. */
export function mayServeDistrict(pin: string, district: string): boolean {
  const near = placesNear(pin);
  if (near.length === 0 || near.some((place) => place.district === district)) return true;
  const own = placesOfPin(pin);
  const relatives = REDRAWN.filter((group) => group.includes(district)).flat();
  return (own.length > 0 ? own : near).some((place) => relatives.includes(place.district));
}

/** The district that a name means: itself, or the one with that town. The PIN chooses among namesakes. */
export function districtMeant(typed: string, pin: string | null): string | undefined {
  const name = typed.replace(/[ ,]+(district|dist|dt|taluk|மாவட்டம்)\.?$/i, '');
  const fits = (district: string): boolean => pin !== null && mayServeDistrict(pin, district);
  const named = findDistrict(name);
  if (named && (!pin || fits(named))) return named;
  const { towns, villages } = districtsOfTown(name);
  const own = placesOfPin(pin ?? '').flatMap(({ state, district }) => (state === TAMIL_NADU ? district : []));
  const town = own.find((district) => towns.includes(district));
  // Many a village has a district's name, and that must not hide a mistyped PIN.
  if (town ?? named) return town ?? named;
  const nearby = own.find((district) => villages.includes(district)) ?? [...towns, ...villages].find(fits);
  // Small places share names, and the table lacks some. So only a town can contradict a PIN.
  if (nearby ?? towns.length === 1) return nearby ?? towns[0];
  return villages.length > 0 ? (own[0] ?? (villages.length === 1 ? villages[0] : undefined)) : undefined;
}

/** With its district in place of a town, which is what a browser's autofill gives. `field` names it in a refusal. */
export function resolveDestination(to: Destination, pin: string | null, field: string): Destination {
  if (to.state !== TAMIL_NADU) return to;
  const district = districtMeant(to.district, pin);
  if (!district) throw invalid({ [`${field}.district`]: 'address.districtUnknown' });
  return { state: to.state, district };
}

/** The same for a whole address. The courier needs the town, so that joins the street. */
export function resolveAddress(address: Address, field: string): Address {
  const { district } = resolveDestination(address, address.postalCode, field);
  const { street, district: town } = address;
  const withTown = `${street}, ${town}`;
  const isAdded = !town.startsWith(district) && !spellingKey(street).includes(spellingKey(town));
  return { ...address, district, street: isAdded && withTown.length <= MAX_STREET ? withTown : street };
}

function nameOf(place: string): string {
  return (language() === 'ta' && tamilPlaces[place]) || place;
}

/** Says why the PIN plainly isn't in that place, if it isn't. */
export function pinMismatch(pin: string, { state, district }: Destination): string | undefined {
  const [main = placesNear(pin)[0]] = placesOfPin(pin);
  const mismatch = (actual: string[], typed: string): string =>
    formatMessage('address.pinElsewhere', {
      pin,
      actual: actual.map(nameOf).join(' / '),
      typed: nameOf(typed),
    });
  if (!mayServeState(pin, state)) return mismatch(main ? [main.state] : statesOfPin(pin), state);
  return main && state === TAMIL_NADU && !mayServeDistrict(pin, district)
    ? mismatch([main.district], district)
    : undefined;
}

export function assertPinMatches(address: Address, field: string): void {
  const message = pinMismatch(address.postalCode, address);
  if (!message) return;
  const fields = { postalCode: message, [`${field}.postalCode`]: message };
  throw new ApiError(400, 'PIN_MISMATCH', message, { fields });
}
