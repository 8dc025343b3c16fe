import path from 'node:path';
import { check, email } from '@porunai/domain/fields';
import { StartError } from './start-error';

export interface Environment {
  demo: boolean;
  host: string;
  port: number;
  /** An origin, with no slash at the end. */
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  adminEmail: string;
  adminPassword: string | undefined;
  sampleData: boolean;
  rateLimits: boolean;
  /** Pictures go to Cloudinary when this is set, and to DATA_DIR otherwise. */
  cloudinary: { cloud_name: string; api_key: string; api_secret: string } | undefined;
}

type Variables = Record<string, string | undefined>;
type Given = (name: string) => string | undefined;

function choice<Value extends string>(variables: Variables, name: string, values: [Value, Value]): Value {
  const given = variables[name]?.trim();
  if (!given) return values[0];
  const known = values.find((value) => value === given.toLowerCase());
  if (!known) throw new StartError(`${name} must be ${values.join(' or ')}, not "${given}".`);
  return known;
}

function readPort(given = '3000'): number {
  const port = Number(given);
  if (/^\d+$/.test(given) && port >= 1 && port <= 65535) return port;
  throw new StartError(`PORT must be a whole number from 1 to 65535, not "${given}".`);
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

function readDatabaseUrl(given: string | undefined): string | undefined {
  // The value is not quoted back, because it may hold a password.
  if (given && !/^postgres(ql)?:\/\//.test(given)) {
    throw new StartError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  }
  return given;
}

function readAdminEmail(given = 'admin@example.com'): string {
  const checked = check(email, given);
  if (!checked.ok) throw new StartError(`ADMIN_EMAIL must be an e-mail address, not "${given}".`);
  return checked.value;
}

function readAdminPassword(given: string | undefined): string | undefined {
  // The CMS hashes passwords with bcrypt, which ignores whatever follows the 72nd byte.
  if (given && Buffer.byteLength(given) > 72)
    throw new StartError('ADMIN_PASSWORD can be at most 72 bytes long.');
  return given || undefined;
}

/** The values of variables that work only together: all of them, or undefined when none is set. */
function together<const Names extends string[]>(
  given: Given,
  names: Names,
): { [Index in keyof Names]: string } | undefined {
  const missing = names.filter((name) => !given(name));
  if (missing.length === names.length) return undefined;
  if (missing.length > 0)
    throw new StartError(`${names.join(', ')} go together, but ${missing[0]} is not set.`);
  return names.map(given) as { [Index in keyof Names]: string };
}

function readCloudinary(given: Given): Environment['cloudinary'] {
  const parts = together(given, ['CLOUDINARY_NAME', 'CLOUDINARY_KEY', 'CLOUDINARY_SECRET']);
  const url = given('CLOUDINARY_URL');
  if (!url) return parts && { cloud_name: parts[0], api_key: parts[1], api_secret: parts[2] };
  const [, api_key, api_secret, cloud_name] =
    /^cloudinary:\/\/([\w-]+):([\w-]+)@([\w-]+)(\?|$)/.exec(url) ?? [];
  if (api_key && api_secret && cloud_name) return { cloud_name, api_key, api_secret };
  throw new StartError('CLOUDINARY_URL must look like cloudinary://key:secret@cloud-name.');
}

/** Reads the settings that come from the environment. An empty variable counts as not set. */
export function readEnvironment(variables: Variables): Environment {
  const given: Given = (name) => variables[name]?.trim() || undefined;
  const demo = choice(variables, 'SHOP_MODE', ['demo', 'live']) === 'demo';
  const sampleData =
    choice(variables, 'SAMPLE_DATA', demo ? ['true', 'false'] : ['false', 'true']) === 'true';
  const rateLimits = choice(variables, 'RATE_LIMITS', ['on', 'off']) === 'on';
  if (!demo && sampleData) throw new StartError('SAMPLE_DATA cannot be true when SHOP_MODE is live.');
  if (!demo && !rateLimits) throw new StartError('RATE_LIMITS cannot be off when SHOP_MODE is live.');

  const host = given('HOST') ?? '127.0.0.1';
  const port = readPort(given('PORT'));
  return {
    demo,
    host,
    port,
    publicUrl: readPublicUrl(given('PUBLIC_URL'), host, port),
    dataDir: path.resolve(given('DATA_DIR') ?? 'data'),
    databaseUrl: readDatabaseUrl(given('DATABASE_URL')),
    adminEmail: readAdminEmail(given('ADMIN_EMAIL')),
    adminPassword: readAdminPassword(variables.ADMIN_PASSWORD),
    sampleData,
    rateLimits,
    cloudinary: readCloudinary(given),
  };
}

let current: Environment | undefined;

export function environment(): Environment {
  return (current ??= readEnvironment(process.env));
}
