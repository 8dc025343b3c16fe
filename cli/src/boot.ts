import fs from 'node:fs';
import path from 'node:path';
import { loadSample } from '@porunai/cms/sample';
import { catchUp } from '@porunai/kit/changes/change-log';
import { environment } from '@porunai/kit/config/environment';
import { StartError } from '@porunai/kit/config/start-error';
import { isOutage } from '@porunai/kit/db/outage';
import { isFolderFull } from '@porunai/kit/disk/disk-check';
import { isNoRoom } from '@porunai/kit/disk/full-disk';
import { runNoJobs } from '@porunai/kit/jobs/scheduler';
import type { Core } from '@strapi/strapi';
import { withoutSourceMaps } from './source-maps';
import { withBootLock } from './postgres/connection';
import { lockDataDir } from './storage/locks';
import { prepareUpgrade } from './upgrade';

export const ROOT = path.resolve(__dirname, '../..');

/** Strapi writes a few files beside its app's package.json. An app folder in DATA_DIR keeps them out of the project. */
function prepareDataDir(dataDir: string): string {
  const appDir = path.join(dataDir, 'strapi');
  for (const folder of [appDir, path.join(dataDir, 'public/uploads')])
    fs.mkdirSync(folder, { recursive: true });
  const manifest = path.join(appDir, 'package.json');
  if (!fs.existsSync(manifest)) {
    fs.writeFileSync(manifest, JSON.stringify({ name: 'porunai', strapi: { telemetryDisabled: true } }), {
      flush: true,
    });
  }
  return appDir;
}

function showSampleProgress(done: number, total: number): void {
  const text = `Loading the sample catalogue… ${done} of ${total}`;
  if (process.stdout.isTTY) process.stdout.write(`\r${text}${done === total ? '\n' : ''}`);
  else if (done % 14 === 0 || done === total) console.log(text);
}

async function explainFullDisk(error: unknown): Promise<never> {
  // SQLite may call it no more than an error of the disk.
  const isFull = isNoRoom(error) || (isOutage(error) && (await isFolderFull()));
  throw isFull
    ? new StartError('The disk of DATA_DIR or of the database is full. Make room, and try again.')
    : error;
}

/** Loads Strapi and the plugins, and leaves the database ready and the read model current. Nothing listens yet. */
export async function boot(): Promise<Core.Strapi> {
  const { dataDir, databaseUrl, sampleData } = environment();
  lockDataDir();
  const { createStrapi } = await withoutSourceMaps(
    // oxlint-disable-next-line typescript/no-require-imports -- Strapi reads NODE_ENV as it loads
    () => require('@strapi/strapi') as typeof import('@strapi/strapi'),
  );
  const signals = (['SIGINT', 'SIGTERM'] as const).map((signal) => ({
    signal,
    ours: process.listeners(signal),
  }));
  const strapi = createStrapi({ appDir: prepareDataDir(dataDir), distDir: path.join(ROOT, 'cms/dist') });

  // Strapi's own signal handlers would cut off requests in flight.
  for (const { signal, ours } of signals) {
    for (const listener of process.listeners(signal))
      if (!ours.includes(listener)) process.off(signal, listener);
  }

  await withBootLock(databaseUrl, async () => {
    await prepareUpgrade();
    await withoutSourceMaps(() => strapi.load());
    if (sampleData) await loadSample(showSampleProgress);
  }).catch(explainFullDisk);
  await catchUp();
  strapi.server.mount();
  return strapi;
}

/** For a command that runs beside the shop. It leaves the shop's jobs, such as sending mail and refunds, to the shop. */
export function bootForCommand(): Promise<Core.Strapi> {
  process.env.NODE_ENV = 'production';
  process.noDeprecation = true;
  runNoJobs();
  return boot();
}
