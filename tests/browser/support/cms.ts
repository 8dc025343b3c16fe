import { EDITOR, inviteEditor } from '../../support/steps/cms-api.js';
import { lendSharedContext } from './contexts';
import { watchForFaults } from './faults';
import { test as base, expect as baseExpect } from './fixtures';
import { navigate } from './navigation';
import { WIDE } from './screens';

// Strapi's admin is megabytes of script, so its screens take far longer to open than the shop's.
export const CMS_TIMEOUT = 45_000;
export const expect = baseExpect.configure({ timeout: CMS_TIMEOUT });

/** `cms` is a page on which an editor is signed in. It is blank until the test opens a screen. */
export const test = base.extend({
  ...WIDE,
  // Far from India, to show that a deal's times don't depend on the editor's computer.
  editorsContext: ({ browser, baseURL }, provide) =>
    lendSharedContext(browser, { baseURL, timezoneId: 'America/New_York' }, provide),
  cms: async ({ editorsContext, shop }, provide) => {
    await inviteEditor(shop);
    const page = await editorsContext.newPage();
    page.setDefaultTimeout(CMS_TIMEOUT);
    const faults = watchForFaults(page, shop.url);
    page.on('response', (answer) => {
      if (/\/ai-|upload\/settings/.test(answer.url()) && !answer.ok())
        faults.push(`Asked for ${answer.url()} in vain`);
    });
    const { data } = await (await page.request.post('/cms/admin/login', { data: EDITOR })).json();
    const { hostname } = new URL(shop.url);
    await editorsContext.addCookies([
      { name: 'jwtToken', value: data.token, domain: hostname, path: '/cms/admin' },
    ]);
    await provide(page);
    // Strapi logs every refusal that it shows, so its console is no guide.
    expect(faults.filter((fault) => fault.startsWith('Asked for'))).toEqual([]);
  },
});

/** Goes to another screen as a link would. `goto` would load the whole admin again, which takes seconds. */
export async function switchScreen(cms, path, { discard = false } = {}) {
  const heading = cms.getByRole('main').locator('h1').first();
  const before = await heading.textContent();
  await navigate(cms, path);
  if (discard) await cms.getByRole('alertdialog').getByRole('button', { name: 'Confirm' }).click();
  await expect(heading).not.toHaveText(before);
}

export function expectText(page, sentence) {
  return expect(page.getByRole('main').getByText(sentence).first()).toBeVisible();
}

export function expectSaved(page) {
  return expect(page.getByText('Saved successfully!').first()).toBeVisible();
}
