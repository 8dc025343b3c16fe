import { expect, test } from 'vitest';
import { readImportOptions } from '../../../cli/src/import/options';

const choicesOf = (...flags) => readImportOptions({ args: ['list.csv', ...flags], folder: '/shop' }).choices;
const switchedOn = (choices) => Object.keys(choices).filter((name) => choices[name] === true);

test('each flag of the import command switches on its own choice, and no other', () => {
  expect(switchedOn(choicesOf())).toEqual([]);
  for (const [flag, choice] of [
    ['--overwrite', 'overwrite'],
    ['--before-gst', 'pricesBeforeGst'],
    ['--paise', 'pricesInPaise'],
    ['--dry-run', 'dryRun'],
    ['--skip-problems', 'skipProblems'],
    ['--fetch-pictures', 'fetchPictures'],
  ])
    expect(switchedOn(choicesOf(flag))).toEqual([choice]);
  expect(choicesOf('--gst', '5%', '--stock', 'all')).toMatchObject({ gstPercent: 5, stock: 'all' });
});
