import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { migrationsOf } from '@porunai/kit/define-plugin';
import type { Migrations } from '@porunai/kit/db/migrations';
import { SHOP_PLUGINS } from '../config/plugins';

/** The shape in which this version stores a shop. */
export interface Shape {
  /** By plugin, in the order that they run. */
  migrations: Record<string, Migrations>;
  /** Every field of content, such as `products.name`. */
  fields: string[];
  /** Differs whenever a start could change a table. */
  fingerprint: string;
}

interface ContentSchema {
  collectionName: string;
  attributes: object;
  indexes?: unknown;
}

function readJson<Value>(file: string): Value {
  return JSON.parse(fs.readFileSync(file, 'utf8')) as Value;
}

function contentSchemas(): ContentSchema[] {
  return ['api', 'components'].flatMap((folder) =>
    fs
      .readdirSync(path.join(__dirname, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.json'))
      .sort()
      .map((name) => readJson<ContentSchema>(path.join(__dirname, folder, name))),
  );
}

/** Found without loading Strapi, which would drop every column that it doesn't know. */
export function storedShape(): Shape {
  const migrations = SHOP_PLUGINS.map((plugin) => {
    // oxlint-disable-next-line typescript/no-require-imports -- as Strapi will load it
    require(`@porunai/${plugin}/strapi-server`);
    return [plugin, migrationsOf(plugin)] as const;
  });
  const schemas = contentSchemas();
  const all = [
    readJson<{ version: string }>(require.resolve('@strapi/strapi/package.json')).version,
    migrations.map(([plugin, steps]) => [plugin, Object.keys(steps)]),
    schemas.map(({ collectionName, attributes, indexes }) => [collectionName, attributes, indexes]),
  ];
  return {
    migrations: Object.fromEntries(migrations),
    fields: schemas.flatMap(({ collectionName, attributes }) =>
      Object.keys(attributes).map((name) => `${collectionName}.${name}`),
    ),
    fingerprint: createHash('sha256').update(JSON.stringify(all)).digest('hex'),
  };
}
