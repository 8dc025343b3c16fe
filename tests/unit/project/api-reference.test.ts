import fs from 'node:fs';
import path from 'node:path';
import { contract } from '@porunai/domain/api/contract';
import { openApiDocument } from '@porunai/domain/api/reference/openapi';
import { REFUSALS } from '@porunai/domain/api/refusals';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';
import { expect, test } from 'vitest';
import { referencePage } from '../../../plugins/web/src/reference/pages';

const document = JSON.parse(
  JSON.stringify(
    await openApiDocument({ version: '1.2.3', publicUrl: 'https://shop.example.com', demo: true }),
  ),
);
const names = ['', 'shapes', ...document.tags.map(({ name }) => name)];
const pages = new Map(names.map((name) => [`/api/docs${name && `/${name}`}`, referencePage(document, name)]));
const textOf = (html) => html.replace(/<[^>]+>/g, '').replaceAll('&quot;', '"');
const calls = Object.entries(contract).map(([name, call]) => {
  const [method, address] = name.replace(/:(\w+)/g, '{$1}').split(' ');
  return { name, call, operation: document.paths[address][method.toLowerCase()] };
});

function exampleInput({ parameters, requestBody }) {
  const body = Object.values(requestBody?.content ?? {}).find(({ example }) => example)?.example ?? {};
  const sent = [...parameters.map(({ name, example }) => [name, example]), ...Object.entries(body)];
  return Object.fromEntries(
    sent
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name, /^@/.test(value) ? new File([], value) : value]),
  );
}

test('every example request passes its call’s own checks', () => {
  const faults = calls
    .filter(({ call }) => !call.takesSignedBody)
    .map(({ name, call, operation }) => [name, call.input.safeParse(exampleInput(operation)).error?.message]);
  expect(faults.filter(([, fault]) => fault)).toEqual([]);
});

test('every call that answers in JSON has an example answer, which passes its schema and has no other field', () => {
  const inJson = calls.filter(({ call }) => !call.givesFile && !call.givesText && call.status !== 303);
  for (const { name, call, operation } of inJson) {
    const { example } = operation.responses[call.status ?? 200].content['application/json'];
    const { data, error } = call.answer.safeParse(example);
    expect.soft(error?.message ?? data, name).toEqual(example);
  }
});

test('every call has its own summary, and stands on its subject’s page with who may call and a command', () => {
  expect(new Set(calls.map(({ call }) => call.summary)).size).toBe(calls.length);
  for (const { name, call, operation } of calls) {
    const page = pages.get(`/api/docs/${operation.tags[0]}`);
    const section = textOf(page.split(`<section id="${operation.operationId}">`)[1].split('</section>')[0]);
    expect(section, name).toContain(`${call.summary}${name.replace(/:(\w+)/g, '{$1}')}For `);
    expect(section, name).toMatch(/curl (-X [A-Z]+ )?'https:\/\/shop\.example\.com\/api\//);
    expect(section, name).not.toMatch(/undefined|\[object|`/);
    for (const refusal of call.refusals ?? []) expect(section, name).toContain(refusal);
  }
});

test('fields are shown with their types, limits, defaults and meanings', () => {
  const products = textOf(pages.get('/api/docs/products'));
  expect(products).toContain('limit whole number (1 to 100); 24 if left out');
  expect(products).toContain('unit g, kg, ml, l, pcs');
  const orders = textOf(pages.get('/api/docs/orders'));
  expect(orders).toContain('street required text (up to 300 characters)');
  expect(orders).toContain('address, city and zip are accepted for street, district and postalCode');
  expect(textOf(pages.get('/api/docs/counter'))).toContain('totalAmount required rupees');
  expect(orders).toContain('totalAmount rupeesThe total that the shopper saw.');
});

test('every setting is shown with its default, and with its own limit', () => {
  const settings = textOf(
    pages.get('/api/docs/settings').split('id="putSettings"')[1].split('Answer: 200')[0],
  );
  for (const name of Object.keys(DEFAULT_SETTINGS)) expect(settings).toContain(`${name} `);
  expect(settings.match(/A new shop has /g)).toHaveLength(Object.keys(DEFAULT_SETTINGS).length);
  expect(settings).toContain('A new shop has {"local":20,"state":65,"national":80}.');
  expect(settings).toContain('supportHours text (up to 60 characters)');
});

test('every link leads to a place in the reference, and every call that a text names exists', () => {
  for (const [address, html] of pages) {
    for (const [, target, anchor] of html.matchAll(/(?:href|src)="([^"#]*)(?:#([^"]+))?"/g)) {
      if (['/icon', '/api/openapi.json'].includes(target)) continue;
      expect(
        pages.get(target || address)?.includes(anchor ? `id="${anchor}"` : '<h1>'),
        `${target}#${anchor}`,
      ).toBe(true);
    }
    expect(html.match(/(?<!">|<\/a>)<code>[A-Z]+ \/api\/[^<]*/g), address).toBeNull();
  }
});

test('every refusal that the reference explains is one that the shop gives', () => {
  const plugins = path.join(import.meta.dirname, '../../../plugins');
  const source = fs
    .readdirSync(plugins)
    .map((plugin) => path.join(plugins, plugin, 'src'))
    .filter((folder) => fs.existsSync(folder))
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file)))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => fs.readFileSync(file, 'utf8'))
    .join('');
  expect(Object.keys(REFUSALS).filter((refusal) => !source.includes(`'${refusal.slice(4)}'`))).toEqual([]);
});
