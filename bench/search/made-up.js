import fs from 'node:fs';
import { namesOf } from './sets.js';

const SYLLABLES = 'ka ma ra ni thu vel lan si po nu de gi ya sha mu pe'.split(' ');
const SAMPLE = JSON.parse(
  fs.readFileSync(new URL('../../cms/src/sample/catalogue.json', import.meta.url), 'utf8'),
);

/**
 * What brings the sample up to `total` products: its own and the other set's names under 4,096 made-up makers,
 * each with two of the sample's descriptions.
 */
export function madeUpProducts(total) {
  const kinds = [...SAMPLE, ...namesOf('other').map((name) => ({ name }))];
  return Array.from({ length: total - SAMPLE.length }, (_, at) => {
    const maker = [0, 4, 8].map((shift) => SYLLABLES[(at >> shift) % 16]).join('');
    const { name, tamil } = kinds[at % kinds.length];
    const [first, second] = [at, at * 5 + (at >> 6)].map((place) => SAMPLE[place % SAMPLE.length]);
    return {
      name: `${maker} ${name}`,
      nameTa: tamil,
      subtitle: first.subtitle,
      description: `${first.description} ${second.description}`,
    };
  });
}
