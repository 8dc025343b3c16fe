// Makes src/places/pins.json and towns.json from GeoNames' IN.txt (https://download.geonames.org/export/zip/IN.zip, CC BY 4.0).
// Build the shop first, then run: node plugins/kit/scripts/make-pins.mjs path/to/IN.txt
import fs from 'node:fs';
import { findDistrict, findState, spellingKey, TAMIL_NADU } from '@porunai/domain/delivery/places';

const CREDIT =
  'Derived from GeoNames (https://www.geonames.org), under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). ' +
  'Changed: only the state and district of each PIN or place are kept, and newer ones are worked out from its taluk.';

/** GeoNames still has these districts inside the older ones. It spells their taluks in many ways. */
const NEWER_DISTRICTS = [
  ['Tirunelveli', 'Tenkasi', /^(tenkasi|alangulam|sankaranko|siv[ai]giri|sh?en[gk]ottai|virakera?l)/],
  ['Nagapattinam', 'Mayiladuthurai', /^(mayi|sirkali|th?arangam|kuttalam|tirupanandal)/],
  ['Viluppuram', 'Kallakurichi', /^(kallak|sanka|ulundur|tirukkoyilur|chinnasalem)/],
  ['Vellore', 'Ranipet', /^(arcot|arakk?onam|wall?aja)/],
  ['Vellore', 'Tirupathur', /^(tirupat|vaniyambadi)/],
  ['Kancheepuram', 'Chengalpattu', /^(ch[ei]ng|tambaram|th?iruporur|tiru\w*kundram|madurant|cheyy?ur)/],
  ['Coimbatore', 'Tiruppur', /^(tirupp?ur|palladam|avanashi|ud[au]+mal)/],
  ['Erode', 'Tiruppur', /^(tirupp?ur|palladam|dhara|kang[ae]yam)/],
];

/** Names of towns that people and their browsers use, and that GeoNames lacks or has only as a village. */
const OTHER_TOWNS = {
  Chengalpattu: 'Mahabalipuram Mamallapuram Pallavaram தாம்பரம்',
  Coimbatore: 'பொள்ளாச்சி',
  Dindigul: 'கொடைக்கானல் பழனி',
  Kanniyakumari: 'Nagercoil Nagarcoil Nagerkovil Marthandam Thuckalay நாகர்கோவில் நாகர்கோயில்',
  Krishnagiri: 'Hosur ஓசூர்',
  Nilgiris: 'Ooty Ootacamund Udhagamandalam ஊட்டி',
  Ramanathapuram: 'Rameswaram Rameshwaram இராமேஸ்வரம் ராமேஸ்வரம்',
  Sivaganga: 'Karaikudi Karaikkudi Tirupathur காரைக்குடி',
  Tenkasi: 'Courtallam Kadayanallur Sankarankovil Sengottai சங்கரன்கோவில்',
  Thanjavur: 'கும்பகோணம்',
  Thoothukudi: 'Kovilpatti Tiruchendur Thiruchendur கோவில்பட்டி திருச்செந்தூர்',
  Tirunelveli: 'Palayamkottai Palayankottai Valliyur Vallioor பாளையங்கோட்டை அம்பாசமுத்திரம்',
  Virudhunagar: 'Rajapalayam Srivilliputhur Srivilliputtur சிவகாசி இராஜபாளையம் ராஜபாளையம் சாத்தூர்',
};

function placeOf([, , , stateName, , districtName, , taluk]) {
  if (['Leh', 'Kargil'].includes(districtName)) return ['Ladakh', districtName];
  const state = findState(stateName.replace('Chattisgarh', 'Chhattisgarh'));
  if (!state) throw new Error(`Unknown state: ${stateName}`);
  if (state !== TAMIL_NADU) return [state, districtName.replace(/ ?\([A-Z]+\)$/, '')];
  const district = findDistrict(districtName);
  if (!district) throw new Error(`Unknown district: ${districtName}`);
  const newer = NEWER_DISTRICTS.find(
    ([old, , taluks]) => old === district && taluks.test(taluk.toLowerCase()),
  );
  return [state, newer?.[1] ?? district];
}

/** 1 2 3 5 as "1-3 5". */
function inRanges(pins) {
  const ranges = [];
  for (const pin of pins.toSorted()) {
    if (ranges.at(-1)?.at(-1) === pin - 1) ranges.at(-1)[1] = pin;
    else ranges.push([pin]);
  }
  return ranges.map((range) => range.join('-')).join(' ');
}

const names = { towns: {}, villages: {} };
function addName(kind, district, name) {
  const key = spellingKey(name.replace(/ ?\(.*| [BHS]\.?O\.?$| (Taluk|Tk)$/i, ''));
  if (key.length > 2) (names[kind][district] ??= new Set()).add(key);
}
for (const [district, towns] of Object.entries(OTHER_TOWNS))
  for (const town of towns.split(' ')) addName('towns', district, town);

const votes = new Map();
for (const line of fs.readFileSync(process.argv[2], 'utf8').trim().split('\n')) {
  const office = line.split('\t');
  const [pin, place] = [Number(office[1]), placeOf(office).join('/')];
  const [state, district] = placeOf(office);
  if (state === TAMIL_NADU) {
    // Some offices name a neighbouring district as their taluk.
    if (!findDistrict(office[7])) addName('towns', district, office[7]);
    addName('villages', district, office[2]);
  }
  const places = votes.get(pin) ?? new Map();
  // An office that names no taluk can't say which part of a divided district it is in.
  votes.set(pin, places.set(place, (places.get(place) ?? 0) + (office[7] === 'NA' ? 0.01 : 1)));
}

const [main, also] = [{}, {}];
for (const [pin, places] of votes) {
  const ranked = [...places].sort(([, a], [, b]) => b - a);
  for (const [at, [place]] of ranked.entries()) ((at === 0 ? main : also)[place] ??= []).push(pin);
}
const written = (places) =>
  Object.fromEntries(
    Object.keys(places)
      .sort()
      .map((place) => [place, inRanges(places[place])]),
  );
const listed = (districts) =>
  Object.fromEntries(
    Object.keys(districts)
      .sort()
      .map((district) => [district, [...districts[district]].sort().join(' ')]),
  );
function save(name, table) {
  const text = JSON.stringify({ credit: CREDIT, ...table }, null, 2);
  fs.writeFileSync(new URL(`../src/places/${name}.json`, import.meta.url), `${text}\n`);
}
save('pins', { main: written(main), also: written(also) });
save('towns', { towns: listed(names.towns), villages: listed(names.villages) });
console.log(`${votes.size} PINs`);
