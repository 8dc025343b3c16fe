import { ok } from '../../support/shop/client.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { namesOnCards } from '../support/locators';
import { visit } from '../support/navigation';
import { isPhone, onBothScreens, onWideScreen } from '../support/screens';
import { signInWithCode } from '../support/sign-in';

const PLAYER = 'https://www.youtube-nocookie.com';

/** Changes the sample's deal for the length of some steps. */
async function withDeal(shop, changes, steps) {
  const admin = await shop.admin();
  const deal = await ok(shop.get('/api/deals/active'));
  await ok(admin.put(`/api/deals/${deal._id}`, changes));
  try {
    await steps();
  } finally {
    await shop.process.setClock(null);
    await ok(admin.put(`/api/deals/${deal._id}`, { videoId: deal.videoId, endDate: deal.endDate }));
  }
}

test('the home page has trending products, districts, categories, promises, the story and testimonials', async ({
  page,
}) => {
  await visit(page, '/');
  const trending = page.locator('#trending');
  await expect(namesOnCards(trending)).toHaveCount(4);
  await expect(page.locator('#districts').getByRole('link')).toHaveCount(10);
  const sweets = page.locator('section', { has: page.getByRole('heading', { name: 'Sweets', exact: true }) });
  await expect(sweets).toContainText('12 items');
  await expect(namesOnCards(sweets)).toHaveCount(8);
  for (const words of ['Ships in 1-2 business days', '100% secure checkout', '24/7 Support'])
    await expect(page.getByText(words)).toBeVisible();
  await expect(page.locator('#about')).toContainText('Our connection to the south');
  await expect(page.locator('#about').getByRole('figure')).toHaveCount(3);
  const praise = page.locator('#testimonials').getByRole('listitem').last();
  await expect(praise.getByRole('img', { name: '4 out of 5 stars' })).toBeVisible();
  await expect(praise.getByText('Sample', { exact: true })).toBeVisible();
  // 4.7 fills four stars and a half: nine halves of the ten.
  await expect(trending.getByRole('img', { name: '4.7 out of 5' }).locator('rect').first()).toHaveAttribute(
    'width',
    '9',
  );

  for (const [link, address] of [
    [trending.getByRole('link', { name: 'View All' }), '/shop'],
    [trending.getByRole('link', { name: 'Shop Now: Kai Murukku' }), '/fooditem/kai-murukku'],
    [page.locator('#districts').getByRole('link', { name: 'Theni' }), '/shop?district=Theni'],
    [sweets.getByRole('link', { name: 'View All' }), '/shop?category=Sweets'],
    [sweets.getByRole('link', { name: 'Muscoth Halwa', exact: true }), '/shop?q=Muscoth+Halwa'],
  ])
    await expect(link).toHaveAttribute('href', address);
});

onBothScreens(() => {
  test('a shelf fades in as it is reached, and the rest of it can be brought into sight', async ({
    page,
  }) => {
    await visit(page, '/');
    const last = page.getByRole('link', { name: 'Panai Olai Visiri', exact: true });
    const row = page.getByRole('list').filter({ has: last });
    await expect(row).toHaveCSS('animation-name', 'none');
    await row.scrollIntoViewIfNeeded();
    await expect(row).toHaveCSS('animation-name', /arrive/);
    await expect(last).not.toBeInViewport();
    if (isPhone(page)) await last.focus();
    else await page.getByRole('button', { name: 'More in Crafts' }).click();
    await expect(last).toBeInViewport();
  });
});

onWideScreen(() => {
  test('a product’s pictures take turns under a mouse', async ({ page }) => {
    await visit(page, '/');
    const card = page.locator('#trending').getByRole('listitem').first();
    const top = card.locator('img').last();
    await card.hover();
    await expect(top).toHaveAttribute('src', /halwa_close/);
    await expect(top).toHaveAttribute('src', /tirunelveli_(?!halwa)/);
    await page.mouse.move(0, 0);
    await expect(card.locator('img')).toHaveCount(1);
  });
});

onBothScreens(() => {
  test('the banners turn by themselves, and can be paused and chosen', async ({ page }) => {
    await page.clock.install();
    await visit(page, '/');
    const hero = page.getByRole('region', { name: 'Highlights' });
    await expect(hero.getByRole('button', { name: 'Show banner' })).toHaveCount(4);
    await hero.getByRole('button', { name: 'Show banner 4' }).click();
    await expect(hero.getByRole('link', { name: 'Shop crafts' })).toHaveAttribute(
      'href',
      '/shop?category=Crafts',
    );

    await hero.getByRole('button', { name: 'Play the banners' }).click();
    await page.clock.fastForward(6000);
    await expect(hero.getByRole('heading')).not.toHaveText('Woven, cast and thrown by hand');
    await hero.getByRole('button', { name: 'Pause the banners' }).click();
    const heading = await hero.getByRole('heading').textContent();
    await page.clock.fastForward(7000);
    await expect(hero.getByRole('heading')).toBeInViewport({ ratio: 1 });
    await expect(hero.getByRole('heading')).toHaveText(heading);

    await hero.getByRole('button', { name: 'Play the banners' }).click();
    await hero.getByRole('heading').hover();
    await page.mouse.wheel(page.viewportSize().width * 0.7, 0);
    await expect(hero.getByRole('heading'), 'a swipe turns them').not.toHaveText(heading);
    await expect(hero.getByRole('button', { name: 'Play the banners' }), 'and stops them').toBeVisible();
  });
});

test('the deal shows its prices, and SHOP NOW takes its packs to checkout', async ({ page }) => {
  await visit(page, '/#deals');
  const deal = page.locator('#deals');
  await expect(deal).toContainText('Limited time offer');
  await expect(deal.getByRole('listitem').first()).toHaveText(
    /Karupatti Mittai.*250 g.*₹104 Usually ₹130 20% OFF/,
  );
  await expect(deal.getByRole('button'), 'a deal with no video offers none').toHaveText(['SHOP NOW']);
  await deal.getByRole('button', { name: 'SHOP NOW' }).click();
  await signInWithCode(page);
  await expect(page).toHaveURL('/checkout');
  for (const name of ['Karupatti Mittai', 'Sukku Karupatti', 'Pepper Roasted Cashews'])
    await expect(page.getByRole('main')).toContainText(name);
});

test('the countdown ticks to zero, and the deal leaves the page when the shop agrees', async ({
  page,
  shop,
}) => {
  const end = Date.now() + 86_400_000;
  await withDeal(shop, { endDate: new Date(end).toISOString() }, async () => {
    await page.clock.install();
    await page.clock.setFixedTime(end - 90_061_000);
    await visit(page, '/');
    await expect(page.getByRole('timer')).toHaveText('01 Days 01 Hours 01 Minutes 01 Seconds');
    await page.clock.setFixedTime(end + 5000);
    await expect(page.getByRole('timer')).toHaveText('00 Days 00 Hours 00 Minutes 00 Seconds');
    await shop.process.setClock(end + 5000);
    await page.clock.fastForward(15_000);
    await expect(page.getByText('No active deals at the moment')).toBeVisible();
    await expect(page.getByText('% OFF')).toHaveCount(0);
  });
});

test.describe('with a video', () => {
  test.use({ otherOrigins: [PLAYER] });

  /** Answers for YouTube inside the browser, with a page that shows the last command that it was sent. */
  async function standIn(page) {
    const asked = [];
    const script = `onmessage = ({ data, source }) => {
      const { event, func } = JSON.parse(data);
      if (event === 'listening') source.postMessage('{"event":"onReady"}', '*');
      else document.body.textContent = func;
    }`;
    await page.route(`${PLAYER}/**`, (route) => {
      asked.push(new URL(route.request().url()));
      return route.fulfill({ contentType: 'text/html', body: `<body><script>${script}</script></body>` });
    });
    return asked;
  }

  test('the deal’s video is fetched only when it is reached, and plays muted while on the screen', async ({
    page,
    shop,
  }) => {
    const asked = await standIn(page);
    await withDeal(shop, { videoId: 'abcDEF12_-3' }, async () => {
      await visit(page, '/');
      expect(asked).toEqual([]);
      await page.locator('#deals').evaluate((deal) => deal.scrollIntoView());
      const player = page.frameLocator('#deals iframe').locator('body');
      await expect(player).toHaveText('playVideo');
      expect(asked.map(({ pathname, searchParams }) => [pathname, searchParams.get('mute')])).toEqual([
        ['/embed/abcDEF12_-3', '1'],
      ]);
      await page.evaluate(() => window.scrollTo(0, 0));
      await expect(player).toHaveText('pauseVideo');
    });
  });

  test('for a shopper who wants less motion, the banners and the video wait to be asked', async ({
    page,
    shop,
  }) => {
    const asked = await standIn(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await withDeal(shop, { videoId: 'abcDEF12_-3' }, async () => {
      await visit(page, '/#deals');
      await expect(page.getByRole('button', { name: 'Play the banners' })).toBeEnabled();
      await inspect(page, 'home-with-video');
      expect(asked).toEqual([]);
      await page.getByRole('button', { name: 'Play the video' }).click();
      await expect.poll(() => asked.length).toBe(1);
    });
  });
});
