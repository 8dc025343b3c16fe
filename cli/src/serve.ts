import fs from 'node:fs';
import path from 'node:path';
import { printablePassword } from '@porunai/accounts/service';
import { drainImports } from '@porunai/import-export/service';
import { environment } from '@porunai/kit/config/environment';
import { warnOfOtherSecrets } from '@porunai/kit/db/peers';
import { logFailure } from '@porunai/kit/host';
import { StartError } from '@porunai/kit/config/start-error';
import { builtPages, setDocsDir, setPageSource } from '@porunai/web/service';
import { startDailyBackups } from './backup/daily';
import { boot, ROOT } from './boot';
import { drainable, listen } from './listening';
import { surviveOutages } from './outages';
import { vitePages } from './vite-pages';

/** An import that needs longer stops between two batches, and says so. */
const IMPORT_GRACE_SECONDS = 3;
/** Longer than the minute that proxies commonly keep an idle connection, so that no order is sent into a closing one. */
const KEEP_ALIVE_SECONDS = 65;

/** In a package the parts lie in dist/node_modules/@porunai, and the docs beside dist. */
const DOCS_DIR = path.join(ROOT, path.basename(ROOT) === '@porunai' ? '../../../docs' : 'docs');

function passwordFile(): string {
  return path.join(environment().dataDir, 'secrets/admin-password');
}

/** A live shop's output is kept in logs, so after the start that made the password up it only says where that is. */
async function passwordToShow(isNew: boolean): Promise<string> {
  const { demo, adminPassword } = environment();
  const madeUp = await printablePassword();
  if (!madeUp) return adminPassword ? '(the one in ADMIN_PASSWORD)' : '(the one you chose)';
  return demo || isNew ? madeUp : `(the one in ${passwordFile()})`;
}

async function welcome(isPasswordNew: boolean): Promise<string> {
  const { demo, publicUrl, adminEmail } = environment();
  const rows = {
    Shop: `${publicUrl}/`,
    Panel: `${publicUrl}/admin`,
    CMS: `${publicUrl}/cms/admin`,
    ...(demo && { Inbox: `${publicUrl}/inbox` }),
    Admin: adminEmail,
    Password: await passwordToShow(isPasswordNew),
  };
  const table = Object.entries(rows).map(([name, value]) => `  ${name.padEnd(10)}${value}`);
  return ['', `Porunai is open${demo ? ', as a demo' : ''}.`, '', ...table, ''].join('\n');
}

/** Boots the shop and serves it until a signal comes, then finishes the requests in flight and exits 0. */
export async function serve(mode: 'production' | 'development'): Promise<void> {
  if (mode === 'development' && !environment().demo)
    throw new StartError('The dev command serves the source code to anyone, so a live shop needs start.');
  process.env.NODE_ENV = mode;
  // Strapi's use of pg draws a deprecation notice that a shop's owner can do nothing about.
  process.noDeprecation = mode === 'production';
  console.log('Starting the shop…');
  const isPasswordNew = !fs.existsSync(passwordFile());
  const strapi = await boot();
  const { databaseUrl } = environment();
  if (databaseUrl) await warnOfOtherSecrets();
  surviveOutages(databaseUrl);
  const server = strapi.server.httpServer;
  const storefront = path.join(ROOT, 'storefront');
  setPageSource(
    await (mode === 'production' ? builtPages(path.join(storefront, 'dist')) : vitePages(storefront, server)),
  );
  setDocsDir(DOCS_DIR);

  server.keepAliveTimeout = KEEP_ALIVE_SECONDS * 1000;
  const drain = drainable(server);
  const greeting = await welcome(isPasswordNew);
  await listen(server.removeAllListeners('error'));
  startDailyBackups();

  // A terminal sends Ctrl-C to npm and to this process, and npm passes its own on: only the first counts.
  let stopping: Promise<never> | undefined;
  const stop = async (): Promise<never> => {
    await Promise.all([drain(), drainImports(IMPORT_GRACE_SECONDS)]);
    await strapi.destroy();
    process.exit(0);
  };
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.removeAllListeners(signal).on(signal, () => (stopping ??= stop()));
  // Node would print the error with all its fields, and a database's error has the row's values among them.
  process.on('uncaughtException', (error) => {
    logFailure('The process', error);
    process.exit(1);
  });
  console.log(greeting);
}
