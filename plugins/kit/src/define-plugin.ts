import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';
import { environment } from './config/environment';
import { db } from './db/database';
import { withoutQueryTimeout } from './db/postgres';
import { setHost } from './host';
import { startJob, stopJobs, type Job } from './jobs/scheduler';
import { migrate, type Migrations } from './db/migrations';
import type { Route } from './http/routes';

interface PluginParts {
  name: string;
  migrations?: Migrations;
  routes?: Route[];
  jobs?: Job[];
  middlewares?: Record<string, Core.MiddlewareFactory>;
  /** Runs before Strapi reads the content types. There is no database yet. */
  register?(): void;
  /** Runs once this plugin's tables exist, and after the plugins listed before it have started. */
  start?(): void | Promise<void>;
}

export interface StrapiPlugin {
  middlewares: Record<string, Core.MiddlewareFactory>;
  register(context: { strapi: Core.Strapi }): void;
  bootstrap(): Promise<void>;
  destroy(): Promise<void>;
}

const registered: PluginParts[] = [];
const defined = new Map<string, Migrations | undefined>();

function migrateShop(plugin: string, migrations: Migrations): Promise<void> {
  const { databaseUrl } = environment();
  const run = (database: Knex): Promise<void> => migrate(plugin, migrations, database);
  return databaseUrl ? withoutQueryTimeout(databaseUrl, run) : run(db());
}

/** Makes the server part of a Strapi plugin. */
export function definePlugin(parts: PluginParts): StrapiPlugin {
  defined.set(parts.name, parts.migrations);
  return {
    middlewares: parts.middlewares ?? {},
    register({ strapi }) {
      setHost(strapi);
      registered.push(parts);
      parts.register?.();
    },
    async bootstrap() {
      if (parts.migrations) await migrateShop(parts.name, parts.migrations);
      await parts.start?.();
      parts.jobs?.forEach(startJob);
    },
    destroy: stopJobs,
  };
}

export function allJobs(): Job[] {
  return registered.flatMap((plugin) => plugin.jobs ?? []);
}

export function allRoutes(): Route[] {
  return registered.flatMap((plugin) => plugin.routes ?? []);
}

/** Known as soon as the plugin's file is loaded, with or without Strapi. */
export function migrationsOf(plugin: string): Migrations {
  return defined.get(plugin) ?? {};
}
