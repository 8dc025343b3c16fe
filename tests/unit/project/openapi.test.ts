import { contract } from '@porunai/domain/api/contract';
import { openApiDocument } from '@porunai/domain/api/reference/openapi';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { orderBody } from '../../support/shop/client.js';

const describeShop = async (demo) =>
  JSON.parse(
    JSON.stringify(await openApiDocument({ version: '1.2.3', publicUrl: 'https://shop.example.com', demo })),
  );
const document = await describeShop(true);
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
);

/** Reads a schema of the document back, as a client's generator would. It throws on one that makes no sense. */
function readBack(schema) {
  const whole = JSON.stringify({ ...schema, $defs: document.components.schemas });
  return z.fromJSONSchema(JSON.parse(whole.replaceAll('#/components/schemas/', '#/$defs/')));
}

test('the OpenAPI document has every call, with its access rule, and a live shop’s has no inbox', async () => {
  const described = operations.map(({ method, path, security }) => [
    `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
    security.length > 0,
  ]);
  expect(Object.fromEntries(described)).toEqual(
    Object.fromEntries(Object.entries(contract).map(([name, { access }]) => [name, access !== 'anyone'])),
  );
  const live = (await describeShop(false)).paths;
  expect(Object.keys(document.paths).filter((path) => !live[path])).toEqual([
    '/api/couriers/bookings/{id}/demo',
    '/api/demo/inbox',
  ]);
});

test('every call for staff says which permission it needs, and who has it', () => {
  const forStaff = operations.filter(({ description }) => description.startsWith('For staff'));
  expect(forStaff.length).toBeGreaterThan(100);
  expect(forStaff.filter((operation) => !operation['x-permission'])).toEqual([]);
  const labels = document.paths['/api/fulfilment/labels'].post;
  expect(labels['x-permission']).toBe('orders.ship');
  expect(labels.description.split('\n')[0]).toBe(
    'For staff. It needs the permission orders.ship: admin, manager, packer.',
  );
});

test('the OpenAPI document is well-formed', () => {
  expect(document).toMatchObject({ openapi: '3.1.0', info: { title: 'Porunai', version: '1.2.3' } });
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  const shapes = Object.keys(document.paths).map((path) => path.replace(/\{\w+\}/g, '{}'));
  expect(shapes.filter((shape, at) => shapes.indexOf(shape) !== at)).toEqual([]);

  for (const [name, shape] of Object.entries(document.components.schemas))
    expect(shape.properties, name).toBeDefined();

  const read = new Set();
  for (const { operationId, path, parameters, requestBody, responses } of operations) {
    const inPath = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => `{${name}}`);
    expect(inPath, operationId).toEqual(path.match(/\{\w+\}/g) ?? []);
    expect(new Set(parameters.map(({ name }) => name)).size, operationId).toBe(parameters.length);
    const contents = [requestBody, ...Object.values(responses)].flatMap((part) =>
      Object.values(part?.content ?? {}),
    );
    for (const { schema } of [...parameters, ...contents].filter((part) => part.schema)) {
      expect(schema, operationId).not.toEqual({});
      if (read.has(JSON.stringify(schema))) continue;
      read.add(JSON.stringify(schema));
      expect(() => readBack(schema), operationId).not.toThrow();
    }
  }
});

test('the OpenAPI document tells a good order from a bad one, and names its header and its answer', () => {
  const { requestBody, parameters, responses } = document.paths['/api/orders'].post;
  const body = readBack(requestBody.content['application/json'].schema);
  const good = orderBody([{ sku: 'TIR-7K3M9Q', quantity: 2 }]);
  expect(body.safeParse(good).error).toBeUndefined();
  for (const bad of [{ items: undefined }, { items: [{ quantity: 0 }] }, { paymentMethod: 7 }])
    expect(body.safeParse({ ...good, ...bad }).success, JSON.stringify(bad)).toBe(false);
  expect(parameters).toContainEqual(expect.objectContaining({ name: 'Idempotency-Key', in: 'header' }));
  expect(responses[201].content['application/json'].schema.properties.order).toEqual({
    $ref: '#/components/schemas/Order',
  });
});
