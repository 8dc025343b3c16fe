import fs from 'node:fs';
import path from 'node:path';
import { SMS_TEMPLATES } from '@porunai/domain/orders/sms-templates';
import { WHATSAPP_CODE_TEMPLATE, WHATSAPP_ORDER_TEMPLATES } from '@porunai/domain/orders/whatsapp-templates';
import ts from 'typescript';
import { expect, test } from 'vitest';

const TESTS = path.join(import.meta.dirname, '../..');
const ROOT = path.join(TESTS, '..');
const DOCS = fs
  .readdirSync(path.join(ROOT, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS.map((name) => `docs/${name}`)];

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const exists = (file) => fs.existsSync(path.join(ROOT, file));

/** The rows of a page's tables that end with a test's file and its title. */
function testsNamedIn(page) {
  const rows = fs.readFileSync(path.join(TESTS, '../docs', page), 'utf8').split('\n');
  return rows
    .filter(
      (row, index) => row.startsWith('|') && ![row, rows[index + 1]].some((line) => line.startsWith('| --')),
    )
    .map((row) => row.split('|').map((cell) => cell.trim()))
    .filter((cells) => cells.some((cell) => /\.(test|spec)\.ts|^`api\/.*\.js`$/.test(cell)))
    .map((cells) => ({ file: cells.at(-3).replaceAll('`', ''), title: cells.at(-2) }));
}

/** A test that runs once for each of several cases is known by its title up to the case. */
function titlesIn(file) {
  const source = ts.createSourceFile(
    file,
    fs.readFileSync(path.join(TESTS, file), 'utf8'),
    ts.ScriptTarget.Latest,
  );
  const titles = [];
  (function visit(node) {
    if (ts.isCallExpression(node) && /^test($|\.each)/.test(node.expression.getText(source))) {
      const title = node.arguments[0]?.head?.text ?? node.arguments[0]?.text;
      if (title) titles.push(title, title.replace(/^%s |: (%[sj].*)?$/, ''));
    }
    ts.forEachChild(node, visit);
  })(source);
  return titles;
}

test.each(['develop/features.md', 'operate/security.md'])('every test that %s names exists', (page) => {
  const named = testsNamedIn(page);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter(({ file, title }) => !titlesIn(file).includes(title))).toEqual([]);
});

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

test('every link in the docs leads to a file, and to a heading that it has', () => {
  const links = PAGES.flatMap((page) => linksIn(page).map((link) => ({ page, ...link })));
  expect(links.length).toBeGreaterThan(100);
  expect(
    links.filter(({ file, anchor }) => !exists(file) || (anchor && !anchorsIn(file).includes(anchor))),
  ).toEqual([]);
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

test('every page of the docs is in its folder’s index', () => {
  const indexOf = (page) => path.join(path.dirname(page), 'README.md');
  const pages = PAGES.filter((page) => page !== indexOf(page));
  expect(pages.filter((page) => !linksIn(indexOf(page)).some(({ file }) => file === page))).toEqual([]);
});
