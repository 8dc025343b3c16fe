const CURES: [RegExp, string][] = [
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/,
    'Its certificate comes from the provider’s own certificate authority. Download the provider’s CA certificate, and end the address with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem (after other options, & in place of ?).',
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'Use the host name that its certificate has. If it has none, give the provider’s CA certificate as sslrootcert, with sslmode=verify-ca.',
  ],
  [
    /^(ENOENT|EACCES|EISDIR) .*\b(open|read)\b/,
    'sslrootcert, sslcert and sslkey in the address must each name a file that this user can read.',
  ],
  [
    /no encryption|SSL off|(SSL|TLS)\b.* required|connection is insecure/i,
    'It may take only encrypted connections: add sslmode=verify-full to the address. If that is there, allow this machine at the provider.',
  ],
  [
    /does not support SSL/,
    'If it is on this machine or a private network, use sslmode=disable in the address.',
  ],
  [/unsupported startup parameter/, 'The address leads to a pooler. Use the provider’s direct address.'],
  [
    /password authentication failed|SASL authentication failed/,
    'In .env, put the whole address in single quotes, and write a % in the password as %25.',
  ],
  [
    /^ENETUNREACH/,
    'If the provider’s direct address is IPv6 only and this machine is not, use its pooler in session mode.',
  ],
  [/^ETIMEDOUT|timeout expired/, 'Check that the provider allows connections from this machine’s address.'],
];

/** Why a connection failed, and what to do where that is known. */
export function explainConnectionFailure(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  const reason = (message || code || 'no answer').replace(/[.:\s]+$/, '');
  const cure = CURES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
  return `The database in DATABASE_URL cannot be used: ${reason}.${cure ? ` ${cure}` : ''}`;
}
