// The query sets, all model-written. A line names the products of which one should be in the top three, or none.
import fs from 'node:fs';

export const SETS = [
  { name: 'first', target: 0.95 },
  { name: 'second', target: 0.95 },
  { name: 'third', target: 0.95 },
  { name: 'other', target: 0.9, hasOwnProducts: true },
  { name: 'fourth', target: 0.9, hasOwnProducts: true },
];

const linesOf = (file) =>
  fs
    .readFileSync(new URL(`sets/${file}`, import.meta.url), 'utf8')
    .split('\n')
    .filter(Boolean);

export function queriesOf(set) {
  return linesOf(`${set}.tsv`)
    .slice(1)
    .map((line) => {
      const [query, expected, kind] = line.split('\t');
      return { query, expected: expected.split('|').filter(Boolean), kind };
    });
}

/** The products that a set is about, when they are not the sample's. They have a name and nothing else. */
export const namesOf = (set) => linesOf(`${set}-names.txt`);

export function isRight({ expected }, names) {
  return expected.length === 0
    ? names.length === 0
    : names.slice(0, 3).some((name) => expected.includes(name));
}
