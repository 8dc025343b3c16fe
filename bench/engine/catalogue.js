// The catalogue that both shops sell, and what is searched for in it. The same on every run.
import fs from 'node:fs';
import { namesOf } from '../search/sets.js';

export const STOCK = 1_000_000;
export const PAGE = 24;
/** Every checkout uses it. */
export const COUPON = { code: 'FESTIVAL10', percent: 10 };

const sample = JSON.parse(
  fs.readFileSync(new URL('../../cms/src/sample/catalogue.json', import.meta.url), 'utf8'),
);
const MAKERS =
  `Annapoorna Bharathi Chandra Devaki Eswari Ganapathi Gomathi Indira Janaki Kaveri Kumaran Lakshmi
  Malliga Meenakshi Murugan Nataraja Padma Pandian Rajeswari Sankar Saraswathi Selvam Shanthi Sundaram Thangam
  Valli Vasantham Velavan Vinayaga Yamuna Alagar`.split(/\s+/);
const STYLES = 'Classic Special Premium Festival Heritage Village Temple Royal Golden Select Original'.split(
  ' ',
);
const SIZES = [250, 500, 750];

function randomFrom(seed) {
  return (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
}

/** Real foods and crafts under made-up makers. No two names are the same, which allows for 30,000 products. */
export function catalogue(count = 1000) {
  // Vendure's search doesn't read Tamil.
  const others = [...namesOf('other'), ...namesOf('fourth')].filter((name) => /^[a-z ]+$/i.test(name));
  const kinds = [...sample, ...others.map((name) => ({ name }))];
  const random = randomFrom(12);
  const names = new Set();
  return Array.from({ length: count }, (_, at) => {
    const kind = kinds[at % kinds.length];
    const [like, other] = [
      kind.description ? kind : sample[random(sample.length)],
      sample[random(sample.length)],
    ];
    let name;
    do name = `${MAKERS[random(MAKERS.length)]} ${STYLES[random(STYLES.length)]} ${kind.name}`;
    while (names.has(name));
    names.add(name);
    const rate = 40 + random(260);
    return {
      name,
      slug: name.toLowerCase().replace(/[^a-z0-9]+/g, '-'),
      subtitle: like.subtitle,
      description: `${like.description} ${other.description}`,
      category: like.category,
      district: like.district,
      packs: SIZES.map((grams, size) => ({ sku: `B-${at}-${grams}`, grams, price: rate * (size + 1) })),
    };
  });
}

/** One to three words of a product's name, or two of its description. The last may be half typed. None comes twice. */
export function queriesFor(products, count) {
  const random = randomFrom(34);
  const queries = new Set();
  const wordsIn = (text) => [...new Set(text.toLowerCase().match(/[a-z]{4,}/g))];
  const texts = products.map(({ name, description }) => [name, description].map(wordsIn));
  for (let tries = 0; queries.size < count && tries < count * 30; tries++) {
    const isDescribed = random(4) === 0;
    const words = [...texts[random(texts.length)][Number(isDescribed)]];
    const length = isDescribed ? 2 : Math.min(words.length, [1, 2, 2, 2, 3][random(5)]);
    const typed = Array.from({ length }, () => words.splice(random(words.length), 1)[0]);
    const last = typed.pop();
    queries.add([...typed, random(2) ? last : last.slice(0, 4 + random(last.length - 3))].join(' '));
  }
  // The short ones are found first. Shuffled, a slow shop's few hundred are the same mix as a fast one's thousands.
  const list = [...queries];
  for (let at = list.length - 1; at > 0; at--) {
    const other = random(at + 1);
    [list[at], list[other]] = [list[other], list[at]];
  }
  return list;
}

export function toCsv(rows) {
  return rows.map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(',')).join('\n');
}
