import type { Destination } from '@porunai/domain/delivery/zones';
import { findDistrict, findState } from '@porunai/domain/delivery/places';
import { TAMIL_NADU } from '@porunai/domain/delivery/zones';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { plain } from '@porunai/domain/validation/typed-number';
import { districtMeant, mayServeDistrict, mayServeState } from '@porunai/kit/places/addresses';
import { placesNear, placesOfPin } from '@porunai/kit/places/pins';
import type { Row } from './columns';

const MAX_STREET = 300;
const MAX_DISTRICT = 80;

/** As Shopify and WooCommerce write them. */
const STATE_CODES = new Map(
  `AN Andaman and Nicobar Islands,AP Andhra Pradesh,AR Arunachal Pradesh,AS Assam,BR Bihar,CG Chhattisgarh,CT Chhattisgarh,
  CH Chandigarh,DL Delhi,GA Goa,GJ Gujarat,HP Himachal Pradesh,HR Haryana,JH Jharkhand,JK Jammu and Kashmir,KA Karnataka,
  KL Kerala,LA Ladakh,LD Lakshadweep,MH Maharashtra,ML Meghalaya,MN Manipur,MP Madhya Pradesh,MZ Mizoram,NL Nagaland,
  OD Odisha,OR Odisha,PB Punjab,PY Puducherry,RJ Rajasthan,SK Sikkim,TG Telangana,TS Telangana,TR Tripura,
  UK Uttarakhand,UT Uttarakhand,UP Uttar Pradesh,WB West Bengal`
    .split(/,\s*/)
    .map((entry) => [entry.slice(0, 2), entry.slice(3)]),
);
const PIN_AT_END = /[\s,.–-]*(?:pin(?: ?code)?\W*)?(?<!\d)([1-9]\d\d ?\d{3})(?:[\s,.]*india)?[\s.]*$/i;

/** A customer is imported without a bad address. A recipient's must be corrected. */
type Wording = 'customerAddress' | 'recipientAddress';

type Placed = Destination & { street: string; postalCode: string };

export function isAbroad(row: Row): boolean {
  return !/^(|in|ind|india|bharat|\+?91|இந்தியா)$/i.test(row.text('country'));
}

/** The PIN decides. What the row says chooses among the PIN's districts, or shows that the PIN is mistyped. */
function destinationOf(pin: string, row: Row, about: Wording): Destination | string {
  const elsewhere = (place: string): string => formatMessage(`${about}.elsewhere`, { pin, place });
  const state = findState(row.text('state')) ?? STATE_CODES.get(row.text('state').toUpperCase());
  const known = placesOfPin(pin);
  const inState = known.filter((place) => place.state === (state ?? place.state));
  if (state && !mayServeState(pin, state)) return elsewhere(state);
  // Neighbours share first digits, and old files have Hyderabad in Andhra Pradesh.
  const places = inState.length > 0 ? inState : known;
  const [main] = places;
  const typed = row.text('district') || row.text('town');

  const named = findDistrict(typed) && districtMeant(typed, pin);
  if (named && (state ?? TAMIL_NADU) === TAMIL_NADU) {
    const isNear = placesNear(pin).some(({ district }) => district === named);
    // Chennai has grown over its suburbs since the table's data was gathered.
    const isMeant = !main || row.text('district') || named === 'Chennai';
    if (places.some(({ district }) => district === named) || (isNear && isMeant))
      return { state: TAMIL_NADU, district: named };
    if (main && !mayServeDistrict(pin, named)) return elsewhere(named);
  }
  if (main) return main;
  const isTyped = state && state !== TAMIL_NADU && typed && typed.length <= MAX_DISTRICT;
  return isTyped ? { state, district: typed } : formatMessage(`${about}.unknownPin`, { pin });
}

/** A row's address, or why it can't be placed. Undefined if it has none. */
export function addressIn(row: Row, about: Wording = 'customerAddress'): Placed | string | undefined {
  const lines = [row.text('street'), row.text('street2')].filter(Boolean).join(', ');
  const town = row.text('town');
  if (!lines && !town && !row.text('pin')) return undefined;
  if (isAbroad(row)) return formatMessage(`${about}.abroad`);
  if (!lines) return formatMessage(`${about}.noStreet`);
  if (lines.length + town.length > 2 * MAX_STREET) return formatMessage(`${about}.tooLong`);

  const written = row.text('pin') || (PIN_AT_END.exec(lines) ?? PIN_AT_END.exec(town))?.[1] || '';
  const pin = plain(written).replace(/[ ,-]|\.0+$/g, '');
  if (!/^[1-9]\d{5}$/.test(pin)) return formatMessage(`${about}.noPin`);
  const destination = destinationOf(pin, row, about);
  if (typeof destination === 'string') return destination;

  // An address of the shop has no place of its own for the town.
  const withoutPin = (text: string): string =>
    text.replace(PIN_AT_END, (end, digits: string) => (digits.replace(' ', '') === pin ? '' : end));
  const [first, place] = [withoutPin(lines), withoutPin(town)];
  const isSaid =
    first.toLowerCase().endsWith(place.toLowerCase()) ||
    (findDistrict(place) ?? place) === destination.district;
  const street = [row.text('company'), first, isSaid ? '' : place]
    .filter(Boolean)
    .join(', ')
    .replace(/[ ,]*\n[\s,]*/g, ', ')
    .replace(/\s+/g, ' ');
  if (!street) return formatMessage(`${about}.noStreet`);
  if (street.length > MAX_STREET) return formatMessage(`${about}.tooLong`);
  return { street, ...destination, postalCode: pin };
}
