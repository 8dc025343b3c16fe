import fs from 'node:fs';
import path from 'node:path';
import { SMS_TEMPLATES } from '@porunai/domain/orders/sms-templates';
import { WHATSAPP_CODE_TEMPLATE, WHATSAPP_ORDER_TEMPLATES } from '@porunai/domain/orders/whatsapp-templates';
import { expect, test } from 'vitest';

const ROOT = path.join(import.meta.dirname, '../../..');
const DOCS = fs
  .readdirSync(path.join(ROOT, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS.map((name) => `docs/${name}`)];

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const exists = (file) => fs.existsSync(path.join(ROOT, file));

test('the SMS texts to register are those that the shop sends, with their variables, in both languages', () => {
  const variablesIn = (text) => [...text.matchAll(/##(\w+)##/g)].map(([, name]) => name);
  const listed = [
    ...read('docs/operate/sms.md').matchAll(/^\| `(\w+)` +\|(.*##.*)\|(.*\p{sc=Tamil}.*)\|$/gmu),
  ];
  expect(listed.map(([, name, ...texts]) => [name, ...texts.map(variablesIn)])).toEqual(
    Object.entries({ code: ['otp'], ...SMS_TEMPLATES }).map(([name, sent]) => [name, sent, sent]),
  );
});

test('the WhatsApp templates to register are those that the shop sends, with their variables, in both languages', () => {
  const page = read('docs/operate/whatsapp.md');
  const listed = [...page.matchAll(/^\| `(\w+)` +\|(.*)\|(.*\p{sc=Tamil}.*)\|$/gmu)];
  const variables = ['{{1}}', '{{2}}'];
  expect(
    listed.map(([, name, ...texts]) => [name, ...texts.map((text) => text.match(/\{\{\d+\}\}/g))]),
  ).toEqual(WHATSAPP_ORDER_TEMPLATES.map((name) => [name, variables, variables]));
  expect(page).toContain(`\`${WHATSAPP_CODE_TEMPLATE}\``);
});

function linksIn(page) {
  return [...read(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, target, anchor]) => ({
    file: target ? path.join(path.dirname(page), target) : page,
    anchor,
  }));
}

function anchorsIn(page) {
  return [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

const isBroken = ({ file, anchor }) => !exists(file) || (anchor && !anchorsIn(file).includes(anchor));

test('every link in the docs leads to a file, and to a heading that it has', () => {
  const links = PAGES.flatMap((page) => linksIn(page).map((link) => ({ page, ...link })));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(isBroken)).toEqual([]);
});

function sourcesIn(folder) {
  return fs.readdirSync(path.join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return /^(\.|node_modules$|dist$)/.test(entry.name) ? [] : sourcesIn(file);
    return /\.([cm]?js|tsx?|css|service)$|^Caddyfile$/.test(entry.name) ? [file] : [];
  });
}

test('every page of the docs that the source or a setting names exists, with that heading', () => {
  const sources = [
    ...['.env.example', '.dependency-cruiser.cjs', 'docker-compose.yml', 'Dockerfile'],
    ...['bench', 'cli', 'cms', 'deploy', 'domain', 'plugins', 'storefront', 'tests'].flatMap(sourcesIn),
  ];
  const named = sources.flatMap((source) =>
    [...read(source).matchAll(/\b(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g)].map(([, file, anchor]) => ({
      source,
      file,
      anchor,
    })),
  );
  expect(named).toContainEqual(expect.objectContaining({ source: '.env.example', anchor: 'shiprocket' }));
  expect(named.filter(isBroken)).toEqual([]);
});

test('every source path that the docs name exists', () => {
  const named = PAGES.flatMap((page) =>
    [...read(page).matchAll(/`((?:domain|plugins|storefront|cms|cli|tests)\/[\w./-]+)`/g)].map(
      ([, file]) => ({ page, file }),
    ),
  );
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter(({ file }) => !exists(file))).toEqual([]);
});

test('every file or folder of the source that the pages for programmers name exists', () => {
  const named = PAGES.filter((page) => page.startsWith('docs/develop/')).flatMap(
    (page) => read(page).match(/(?<=`)(?:cli|cms|domain|plugins|storefront|tests)\/[\w./-]+(?=`)/g) ?? [],
  );
  expect(named).toContain('plugins/web/src/dispatcher.ts');
  expect(named.filter((file) => !exists(file))).toEqual([]);
});

test('the architecture’s diagram has every plugin, and each solid arrow is a real dependency', () => {
  const [diagram] = /```mermaid[^`]+/.exec(read('docs/develop/architecture.md'));
  const plugins = fs.readdirSync(path.join(ROOT, 'plugins'));
  expect(diagram.match(/[\w-]+/g)).toEqual(expect.arrayContaining(plugins));
  for (const line of diagram.split('\n').filter((one) => one.includes('-->'))) {
    const stages = line.split('-->').map((stage) => stage.match(/[\w-]+/g));
    for (const [at, used] of stages.slice(1).entries())
      for (const plugin of stages[at])
        expect(Object.keys(JSON.parse(read(`plugins/${plugin}/package.json`)).dependencies), plugin).toEqual(
          expect.arrayContaining(used.map((name) => `@porunai/${name}`)),
        );
  }
});

test('every page of the docs is in its folder’s index', () => {
  const indexOf = (page) => path.join(path.dirname(page), 'README.md');
  const pages = PAGES.filter((page) => page !== indexOf(page));
  expect(pages.filter((page) => !linksIn(indexOf(page)).some(({ file }) => file === page))).toEqual([]);
});

test('the README has at most 700 words, and the whole manual at most 20,000', () => {
  // Counted as `wc -w` does, so a table's bars count too.
  const wordsIn = (page) => read(page).match(/\S+/g).length;
  expect(wordsIn('README.md')).toBeLessThanOrEqual(700);
  expect(PAGES.reduce((sum, page) => sum + wordsIn(page), 0)).toBeLessThanOrEqual(20_000);
});
