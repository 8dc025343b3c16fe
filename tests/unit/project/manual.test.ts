import fs from 'node:fs';
import path from 'node:path';
import { manualPath } from '@porunai/domain/pages/manual';
import { expect, test } from 'vitest';
import { renderDocument } from '../../../plugins/catalogue/src/pages/documents';
import { helpFor } from '../../../storefront/src/panel/shell/help-links';

const ROOT = path.join(import.meta.dirname, '../../..');
const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const filesIn = (folder) =>
  fs.readdirSync(path.join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`);
const PAGES = filesIn('docs/owner');

const WITH_SCREENS = [
  ...['storefront/src', 'plugins/catalogue/admin'],
  ...['cms/src/admin', 'cms/src/api', 'cms/src/components', 'cms/src/layouts'],
];

/** Each text of the screens, also as the manual shortens it: "Book {orders}" as "Book …", and "Price (₹) *" as "Price". */
function namesOnScreens() {
  const sources = WITH_SCREENS.flatMap(filesIn).filter((file) => /\.(tsx?|json)$/.test(file));
  const texts = sources.flatMap((file) =>
    [/'([^'\n]+)'/g, /"([^"\n]+)"/g, />\s*([^<>\n]+?)\s*</g].flatMap((form) =>
      [...read(file).matchAll(form)].map(([, text]) => text),
    ),
  );
  return new Set(
    texts.flatMap((text) => [
      text,
      text.replace(/\{\w+\}/g, '…'),
      text.replace(/( \([^)]*\))?( \*| \{\w+\})?$/, ''),
    ]),
  );
}

test('every name that the owner’s manual gives in bold is on a screen of the panel, the CMS or the shop', () => {
  const names = namesOnScreens();
  // A name starts with a capital. Bold words inside a sentence, or a whole bold sentence, are only stressed.
  const bold = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\*\*“?([^*]+?)”?\*\*/g)]
      .map(([, name]) => ({ page, name: name.replace(/\s+/g, ' ') }))
      .filter(({ name }) => /^[A-Z…].*[^.:]$/.test(name)),
  );
  expect(bold.length).toBeGreaterThan(300);
  expect(bold.filter(({ name }) => !names.has(name))).toEqual([]);
});

test('the Help link of every page of the panel leads to a page of the manual, and to a heading that it has', () => {
  const parts = PAGES.filter((page) => !page.endsWith('README.md')).flatMap((page) => {
    const address = manualPath(path.relative('docs', page));
    const { html } = renderDocument(read(page), (link) => link);
    return [address, ...[...html.matchAll(/<h\d id="([^"]+)"/g)].map(([, id]) => `${address}#${id}`)];
  });
  const routes = [...read('storefront/src/app/routes/panel-routes.tsx').matchAll(/'(\/[^']+)'/g)];
  expect(routes.length).toBeGreaterThan(30);
  const links = routes.map(([, route]) => ({ route, help: helpFor(route.replace(/:\w+/, '12')) }));
  expect(links.filter(({ help }) => !parts.includes(help))).toEqual([]);
  expect(helpFor('/Admin/customers/import/')).toBe('/admin/help/customers#import-customers');
});

test('a link to a file that the shop does not serve is left as its words, and HTML stays text', () => {
  const text = '# A <b>\n\nSee [the code](../cli/a.ts) and [backups](operate/backups.md).';
  expect(renderDocument(text, manualPath)).toEqual({
    titleHtml: 'A &lt;b&gt;',
    html: expect.stringContaining('See the code and <a href="/admin/help/operate/backups">backups</a>.'),
  });
});

test('every picture in docs/pictures is shown on some page', () => {
  const texts = ['README.md', ...PAGES].map(read).join();
  const unused = filesIn('docs/pictures').filter((file) => !texts.includes(`/${path.basename(file)})`));
  expect(unused).toEqual([]);
});
