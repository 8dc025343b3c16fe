import path from 'node:path';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { check, email } from '@porunai/domain/validation/fields';
import proxyAddress from 'proxy-addr';
import { isTooLongPassword, MOST_PASSWORD_BYTES } from './admin-password';
import { readBackupSettings, type BackupSettings } from './backup-settings';
import { readDatabaseUrl } from './database-url';
import { unsafeForLive } from './live-safety';
import { readOutsideServices, type OutsideServices } from './outside-services';
import { StartError, StartErrors } from './start-error';
import { choice, count, type Given } from './variables';

export interface Environment extends OutsideServices {
  demo: boolean;
  host: string;
  port: number;
  /** An origin, with no slash at the end. */
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  backups: BackupSettings;
  adminEmail: string;
  adminPassword: string | undefined;
  sampleData: boolean;
  rateLimits: boolean;
  logFormat: 'text' | 'json';
  codesPerDay: number;
  orderSmsPerDay: number;
  orderWhatsAppPerDay: number;
  /** How long an order that awaits a gateway's payment keeps its stock. */
  holdSeconds: number;
  /** Whether to believe what this address, so many hops from the shop, says about who it forwards for. */
  isProxy(address: string, hops: number): boolean;
}

function readProxies(given: string | undefined): Environment['isProxy'] {
  if (!given || /^\d$/.test(given)) return (_address, hops) => hops < Number(given ?? 0);
  try {
    return proxyAddress.compile(given.split(/[\s,]+/));
  } catch {
    throw new StartError(
      `TRUST_PROXY must be the number of proxies, or their addresses such as 127.0.0.1,10.0.0.0/8, not "${given}".`,
    );
  }
}

function readPublicUrl(given: string | undefined, host: string, port: number): string {
  if (!given) {
    const reachable = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
    return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
  }
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new StartError(
    `PUBLIC_URL must be an address with no path, such as https://shop.example.com, not "${given}".`,
  );
}

function readAdminEmail(given = 'admin@example.com'): string {
  const checked = check(email, given);
  if (!checked.ok) throw new StartError(`ADMIN_EMAIL must be an e-mail address, not "${given}".`);
  return checked.value;
}

function readAdminPassword(given: string | undefined): string | undefined {
  if (given && isTooLongPassword(given))
    throw new StartError(`ADMIN_PASSWORD can be at most ${MOST_PASSWORD_BYTES} bytes long.`);
  return given || undefined;
}

type Variables = Record<string, string | undefined>;

/** Reads every setting that it can, and notes what is wrong with the others. An empty variable counts as not set. */
export function examineEnvironment(variables: Variables, errors: StartErrors): Partial<Environment> {
  const given: Given = (name) => variables[name]?.trim() || undefined;
  const demo = errors.read(() => choice(given, 'SHOP_MODE', ['demo', 'live']) === 'demo');
  const isLive = demo === false;
  const host = given('HOST') ?? '127.0.0.1';
  const port = errors.read(() => count(given, 'PORT', 3000, 65535));
  const found: Environment = {
    demo,
    host,
    port,
    publicUrl: errors.read(() => readPublicUrl(given('PUBLIC_URL'), host, port)),
    dataDir: path.resolve(given('DATA_DIR') ?? 'data'),
    databaseUrl: errors.read(() => readDatabaseUrl(given('DATABASE_URL'))),
    backups: errors.read(() => readBackupSettings(given, !isLive)),
    adminEmail: errors.read(() => readAdminEmail(given('ADMIN_EMAIL'))),
    adminPassword: errors.read(() => readAdminPassword(variables.ADMIN_PASSWORD)),
    sampleData: errors.read(
      () => choice(given, 'SAMPLE_DATA', isLive ? ['false', 'true'] : ['true', 'false']) === 'true',
    ),
    rateLimits: errors.read(() => choice(given, 'RATE_LIMITS', ['on', 'off']) === 'on'),
    logFormat: errors.read(() => choice(given, 'LOG_FORMAT', isLive ? ['json', 'text'] : ['text', 'json'])),
    codesPerDay: errors.read(() => count(given, 'CODES_PER_DAY', 2000, 1_000_000)),
    orderSmsPerDay: errors.read(() => count(given, 'ORDER_SMS_PER_DAY', 4000, 1_000_000)),
    orderWhatsAppPerDay: errors.read(() => count(given, 'ORDER_WHATSAPP_PER_DAY', 4000, 1_000_000)),
    holdSeconds: errors.read(() => count(given, 'HOLD_SECONDS', 900, 7 * DAY_SECONDS)),
    isProxy: errors.read(() => readProxies(given('TRUST_PROXY'))),
    ...readOutsideServices(given, demo, errors),
  };
  if (isLive) errors.messages.push(...unsafeForLive(found, given));
  return found;
}

/** The settings that come from the environment. It refuses with every error that they have. */
export function readEnvironment(variables: Variables): Environment {
  const errors = new StartErrors();
  const found = examineEnvironment(variables, errors);
  errors.refuseIfAny();
  return found as Environment;
}

let current: Environment | undefined;

export function environment(): Environment {
  return (current ??= readEnvironment(process.env));
}
