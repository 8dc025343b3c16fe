import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';
import { BUILD_DIR } from '../../../cli/launch/steps.mjs';
import { clientFor, ok } from '../shop/client.js';
import { EMULATOR_DIR, installEmulator } from '../runner/emulator.js';
import { freePort } from '../waiting.js';

export const INSTALL_MS = 15 * 60_000;
const PROJECT = 'demo-porunai';

/** Firebase's own Auth emulator. It runs without the `firebase` command, which would look for news and updates. */
export async function startFirebase() {
  await installEmulator();
  const settings = path.join(BUILD_DIR, 'firebase');
  fs.mkdirSync(settings, { recursive: true });
  const usual = { ...process.env };
  process.env.XDG_CONFIG_HOME = settings;
  const { createApp } = createRequire(path.join(EMULATOR_DIR, 'package.json'))(
    'firebase-tools/lib/emulator/auth/server',
  );
  const app = await createApp(PROJECT);
  if (usual.XDG_CONFIG_HOME) process.env.XDG_CONFIG_HOME = usual.XDG_CONFIG_HOME;
  else delete process.env.XDG_CONFIG_HOME;

  const server = http.createServer((request, response) =>
    emulator.isDown ? response.writeHead(500).end() : app(request, response),
  );
  const host = `127.0.0.1:${await freePort()}`;
  await once(server.listen(Number(host.split(':')[1]), '127.0.0.1'), 'listening');

  const client = clientFor(`http://${host}`);
  const api = '/identitytoolkit.googleapis.com/v1';
  const asUser = (name, body) => ok(client.post(`${api}/accounts:${name}?key=any`, body));
  const asOwner = (name, body) =>
    ok(client.as('owner').post(`${api}/projects/${PROJECT}/accounts:${name}`, body));
  const sent = async (kind) => (await ok(client.get(`/emulator/v1/projects/${PROJECT}/${kind}`)))[kind];

  const emulator = {
    url: client.url,
    isDown: false,
    settings: { FIREBASE_PROJECT_ID: PROJECT, FIREBASE_API_KEY: 'any', FIREBASE_AUTH_EMULATOR_HOST: host },
    asUser,
    asOwner,
    stop: () => server.close().closeAllConnections(),
    mails: async (email) => (await sent('oobCodes')).filter((mail) => mail.email === email),
    code: async (phone) =>
      (await sent('verificationCodes')).findLast((sms) => sms.phoneNumber === phone)?.code,
    users: async (localId) => (await asOwner('lookup', { localId: [localId] })).users ?? [],
    byPassword: (who) => asUser('signInWithPassword', { ...who, returnSecureToken: true }),
    async register(who, { verified = true } = {}) {
      const { localId } = await asUser('signUp', who);
      if (verified) await asOwner('update', { localId, emailVerified: true });
      return emulator.byPassword(who);
    },
    byGoogle: (email, more) =>
      asUser('signInWithIdp', {
        requestUri: 'http://localhost',
        postBody: `providerId=google.com&id_token=${encodeURIComponent(JSON.stringify({ sub: email, email, email_verified: true, ...more }))}`,
      }),
    async byPhone(phoneNumber) {
      const { sessionInfo } = await asUser('sendVerificationCode', { phoneNumber });
      return asUser('signInWithPhoneNumber', { sessionInfo, code: await emulator.code(phoneNumber) });
    },
  };
  return emulator;
}
