import fs from 'node:fs';
import path from 'node:path';
import { openCms } from '../../support/steps/cms-browser.js';
import { startHttpsProxy } from '../../support/services/https-proxy.js';
import { LIVE, newData, startShop } from '../../support/shop/shop.js';
import { startSmtp } from '../../support/services/smtp.js';
import { ADMIN } from '../../support/runner/stage.js';
import { freePort } from '../../support/waiting.js';
import { CMS_TIMEOUT } from '../support/cms';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { signInWithPassword } from '../support/sign-in';

async function liveShopBehindProxy({ ownDatabase }, provide) {
  const PORT = await freePort();
  const [proxy, smtp] = [await startHttpsProxy(PORT), await startSmtp()];
  const data = await newData(ownDatabase, { empty: true });
  const behindProxy = { PORT, PUBLIC_URL: proxy.url, TRUST_PROXY: '1' };
  const shop = await startShop({ ...data, ...LIVE, ...smtp.settings, ...behindProxy, ADMIN_PASSWORD: '' });
  await provide({ ...shop, url: proxy.url, smtp });
  proxy.stop();
  await Promise.all([shop.process.stop(), smtp.stop()]);
}

test.use({ shop: liveShopBehindProxy, ignoreHTTPSErrors: true, ownContext: true });

test('behind an HTTPS proxy, the owner of a live shop works down the opening checklist and signs in to the CMS', async ({
  page,
  context,
  shop,
}) => {
  const file = path.join(shop.settings.DATA_DIR, 'secrets/admin-password');
  const owner = { email: ADMIN.email, password: fs.readFileSync(file, 'utf8') };
  expect(shop.process.output).toContain(owner.password);
  await page.goto('/admin');
  await signInWithPassword(page, owner);
  await page.getByRole('button', { name: 'I have read them' }).click();
  await expect(page.getByText('1 of 9 done')).toBeVisible();
  await inspect(page, 'panel-opening-home');
  await page.getByRole('button', { name: 'I need none' }).click();
  await expect(page.getByText('2 of 9 done')).toBeVisible();

  await page.getByRole('link', { name: 'Choose how you are paid' }).click();
  await expect(page.getByLabel('Your UPI ID')).toBeInViewport();
  await page.getByLabel('Your UPI ID').fill('shop@okbank');
  await page.getByRole('button', { name: 'Save settings' }).click();
  await expect(page.getByRole('status').filter({ hasText: /saved/i })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('3 of 9 done')).toBeVisible();

  await page.getByRole('link', { name: 'Go to the tests' }).first().click();
  const send = page.getByRole('button', { name: 'Send a test mail' });
  await expect(send).toBeInViewport();
  await page.getByLabel('Send it to').fill('owner@example.com');
  shop.smtp.refuseWith = 550;
  await send.click();
  await expect(page.getByRole('alert')).toContainText('does not accept this address');
  await inspect(page, 'panel-opening');
  shop.smtp.refuseWith = null;
  await send.click();
  await expect(page.getByText('5 of 9 done')).toBeVisible();
  expect(shop.smtp.to('owner@example.com')[0].text).toContain(shop.url);

  const cms = await context.newPage();
  await cms.setViewportSize({ width: 1280, height: 800 });
  cms.setDefaultTimeout(CMS_TIMEOUT);
  await openCms(cms, owner);
  const kept = (await context.cookies()).find(({ name }) => name === 'strapi_admin_refresh');
  expect(kept).toMatchObject({ secure: true, httpOnly: true, path: '/cms/admin' });
  for (const [method, place] of [
    ['GET', '/'],
    ['POST', '/cms/admin/access-token'],
  ]) {
    const answer = await context.request.fetch(place, { method });
    expect([answer.status(), answer.headers()['strict-transport-security']]).toEqual([
      200,
      'max-age=31536000',
    ]);
  }
  // The greeting has it, and nothing after that.
  expect(shop.process.output.split(owner.password)).toHaveLength(2);
});
