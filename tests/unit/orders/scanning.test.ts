import { expect, test } from 'vitest';
import { codeEndedBy, NO_BURST, withKey } from '../../../storefront/src/panel/scanning/bursts';

/** Each run is its keys, the milliseconds between them, and whether one key is held down. */
function codesIn(...runs) {
  const codes = [];
  let [burst, timeStamp] = [NO_BURST, 0];
  for (const [keys, gap, repeat = false] of runs) {
    timeStamp += 500;
    for (const key of keys) {
      const pressed = { key, timeStamp: (timeStamp += gap), repeat: repeat && key !== 'Enter' };
      codes.push(codeEndedBy(burst, pressed));
      burst = withKey(burst, pressed);
    }
  }
  return codes.filter(Boolean);
}

const entered = (text) => [...text, 'Enter'];

test('a scanner’s keys are told from a person’s', () => {
  expect(codesIn([[...'500'], 150], [entered('8901234567890'), 8])).toEqual(['8901234567890']);
  expect(codesIn([[...entered('1234'), ...entered('5678')], 30])).toEqual(['1234', '5678']);
  expect(codesIn([['Shift', 'A', 'CapsLock', ...entered('b-12')], 5])).toEqual(['Ab-12']);
  expect(codesIn([entered('2000'), 70])).toEqual([]);
  expect(codesIn([entered('500'), 20])).toEqual([]);
  expect(codesIn([[...'2000'], 20], [['Enter'], 0])).toEqual([]);
  expect(codesIn([entered('00000'), 30, true])).toEqual([]);
});
