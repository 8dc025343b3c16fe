import { StartError } from './start-error';

// No value is quoted back in an error here, because it may hold a password.

/** How other drivers, and so some providers, spell `sslmode` and its values. */
const MODE_NAMES = /^ssl[-_]?mode$/i;
const MODES: Record<string, string> = {
  required: 'require',
  preferred: 'prefer',
  disabled: 'disable',
  'verify-identity': 'verify-full',
};

/** Escapes what a password may hold and an address may not. What is escaped already stays so. */
function escaped(password: string): string {
  return password.replace(/(%[0-9a-f]{2})+|./gisu, (part) => {
    try {
      return encodeURIComponent(decodeURIComponent(part));
    } catch {
      return encodeURIComponent(part);
    }
  });
}

/** Says the same about TLS in the driver's words. It would ignore another spelling, and connect in the clear. */
function withDriverTls(query: URLSearchParams): URLSearchParams {
  for (const [name, value] of [...query]) {
    if (!MODE_NAMES.test(name) && !(name === 'ssl' && /^(require|verify)/i.test(value))) continue;
    const mode = value.toLowerCase().replace('_', '-');
    query.delete(name);
    query.set('sslmode', MODES[mode] ?? mode);
  }
  // The driver would look for a file of this name. The public authorities are its default.
  if (query.get('sslrootcert') === 'system') {
    query.delete('sslrootcert');
    query.set('sslmode', 'verify-full');
  }
  if (query.has('uselibpqcompat')) return query;
  const mode = query.get('sslmode') ?? '';
  if (mode === 'verify-ca' && query.has('sslrootcert')) query.set('uselibpqcompat', 'true');
  // The driver takes these so anyway, with a long warning.
  else if (['prefer', 'require', 'verify-ca'].includes(mode)) query.set('sslmode', 'verify-full');
  return query;
}

/** An address as a provider gives it, with the password typed in as it is, becomes one that the driver reads rightly. */
export function readDatabaseUrl(given: string | undefined): string | undefined {
  if (!given) return undefined;
  const [, scheme, user, password, place, query] =
    // The password runs to the last @ before the host. One in the query, as in ?user=me@server, is not its end.
    /^(postgres(?:ql)?:\/\/)(?:([^:/?]*):(?!\d+\/[^@]*\?)(.*?)@(?=[^@?]*(?:$|\?\w[\w-]*=)))?([^?]*)(?:\?(.*))?$/.exec(
      given,
    ) ?? [];
  if (!scheme)
    throw new StartError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  if (/^[[<].*password.*[\]>]$/i.test(password ?? ''))
    throw new StartError(
      'DATABASE_URL still has the provider’s placeholder. Put the database’s password in its place, without the brackets.',
    );
  const login = password === undefined ? '' : `${user}:${escaped(password)}@`;
  return `${scheme}${login}${place}${query ? `?${withDriverTls(new URLSearchParams(query))}` : ''}`;
}
