import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { environment } from '@porunai/kit/config/environment';
import { StartError } from '@porunai/kit/config/start-error';
import { loadEnvFile } from './env-file';
import { listen } from './listening';
import { refuseTransactionPooler } from './postgres/pooler-check';
import { checkSettings } from './settings-check';

async function checkPort(): Promise<void> {
  const probe = net.createServer((socket) => socket.destroy());
  await listen(probe);
  await once(probe.close(), 'close');
}

function checkDataDir(dataDir: string): void {
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    fs.accessSync(dataDir, fs.constants.W_OK);
  } catch {
    throw new StartError(`DATA_DIR must be a folder that this user can write to, and ${dataDir} is not.`);
  }
}

/** Reads .env, and tries everything that the settings name. Each fault is one sentence. */
export async function preflight({ listens } = { listens: true }): Promise<void> {
  loadEnvFile();
  await checkSettings();
  const { dataDir, databaseUrl } = environment();
  if (listens) await checkPort();
  checkDataDir(dataDir);
  if (databaseUrl) await refuseTransactionPooler(databaseUrl);
}
