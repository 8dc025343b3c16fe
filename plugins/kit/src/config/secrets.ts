import { randomBytes, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { environment } from './environment';

export type SecretName =
  | 'admin-password'
  | 'cms-tokens'
  | 'cms-api-salt'
  | 'cms-transfer-salt'
  | 'cms-encryption'
  | 'outbox'
  | 'service-tests'
  | 'phone-codes';

const known = new Map<SecretName, string>();

function create(file: string, value: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomUUID()}`;
  fs.writeFileSync(draft, value, { mode: 0o600, flush: true });
  try {
    // A link appears whole and never replaces, so of two processes starting together the later keeps the earlier's secret.
    fs.linkSync(draft, file);
  } catch {
    // Either that happened, or this disk has no links.
    if (!fs.existsSync(file)) fs.renameSync(draft, file);
  }
  fs.rmSync(draft, { force: true });
}

/** A secret from DATA_DIR/secrets, made the first time that it is asked for. */
export function secret(name: SecretName, make = (): string => randomBytes(32).toString('base64url')): string {
  let value = known.get(name);
  if (value === undefined) {
    const file = path.join(environment().dataDir, 'secrets', name);
    if (!fs.existsSync(file)) create(file, make());
    value = fs.readFileSync(file, 'utf8').trim();
    known.set(name, value);
  }
  return value;
}
