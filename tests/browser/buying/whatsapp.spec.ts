import { newPhone } from '../../support/shop/client.js';
import { addToCart, fillCheckout } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, card } from '../support/locators';

test('a buyer signs in by WhatsApp, agrees to news there, and stops it', async ({ page, shop }) => {
  const phone = newPhone();
  await addToCart(page, 'seedai');
  await page.goto('/cart');
  await button(page, 'Proceed to Checkout').click();
  await page.getByLabel('Mobile number').fill(phone);
  await button(page, 'Get the code on WhatsApp').click();
  await expect(page.getByText('Look in WhatsApp.')).toBeVisible();
  await page.getByLabel('6-digit code').fill((await shop.inbox(phone))[0].code);

  await fillCheckout(page);
  const agreement = page.getByRole('checkbox', { name: 'from Porunai on WhatsApp' });
  await expect(agreement).not.toBeChecked();
  await agreement.check();
  await inspect(page, 'whatsapp-checkout');
  await button(page, 'Place Order · ₹').click();
  await expect(card(page, 'WhatsApp')).toContainText('Updates about this order go to');
  expect((await shop.inbox(phone)).map(({ channel }) => channel)).toEqual(['whatsapp', 'whatsapp']);

  await button(page, 'Stop WhatsApp updates').click();
  await expect(button(page, 'Get updates on WhatsApp')).toBeVisible();
  await inspect(page, 'whatsapp-order');
});
