import { sharePicture, uploadSharedAt } from '@porunai/domain/catalogue/share-picture';
import { timeLeft } from '@porunai/domain/time/countdown';
import { unitPriceOf } from '@porunai/domain/catalogue/unit-price';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  [250, 'g', 160, 64, '100g'],
  [0.75, 'kg', 100, 13.33, '100g'],
  [1000, 'g', 580, 580, 'kg'],
  [2.5, 'kg', 999, 399.6, 'kg'],
  [500, 'ml', 320.5, 641, 'litre'],
  [6, 'pcs', 100, 16.67, 'piece'],
])('a pack has a unit price: %s %s at ₹%s is ₹%s per %s', (value, unit, rupees, price, per) => {
  expect(unitPriceOf({ value, unit }, rupees)).toEqual({ price, per });
});

test('a countdown adds up to the time left, and shows zeros only from the end on', () => {
  const times = fc.oneof(fc.integer({ min: -2000, max: 2000 }), fc.integer({ min: -1e10, max: 1e10 }));
  fc.assert(
    fc.property(times, (left) => {
      const { days, hours, minutes, seconds } = timeLeft(0, left);
      const shown = (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
      expect(shown === 0).toBe(left <= 0);
      expect(Math.abs(shown - Math.max(0, left))).toBeLessThan(1000);
      expect(hours < 24 && minutes < 60 && seconds < 60).toBe(true);
    }),
  );
});

test('a picture is shared as a JPEG, whether it is on the disk or at Cloudinary', () => {
  expect(sharePicture('/uploads/halwa_1a.webp?v=2')).toBe('/share/halwa_1a.jpg?v=2');
  expect(uploadSharedAt('/share/halwa_1a.jpg')).toBe('halwa_1a.webp');
  expect(uploadSharedAt('/share/../secrets/key.jpg')).toBeUndefined();
  expect(sharePicture('https://res.cloudinary.com/shop/image/upload/v17/halwa_1a.webp?v=2')).toBe(
    'https://res.cloudinary.com/shop/image/upload/c_limit,w_800,h_800/v17/halwa_1a.jpg?v=2',
  );
  expect(sharePicture('/placeholder.svg')).toBeUndefined();
});
