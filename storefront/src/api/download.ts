import type { CallName, Contract, Input } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import { saveFile } from '../browser/save-file';
import { CallError, send } from './client';

export type FileCall = {
  [Name in CallName]: Contract[Name] extends { givesFile: true } ? Name : never;
}[CallName];

const TIMEOUT_MS = 120_000;

async function save(response: Response): Promise<void> {
  const fileName = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  if (!fileName) throw new CallError(0);
  saveFile(await response.blob(), fileName);
}

/** Makes a call that answers with a file, and saves that under the shop's name for it. Fails as `call` does. */
export function download<Name extends FileCall>(
  name: Name,
  input: Input<Name>,
  { timeoutMs = TIMEOUT_MS, headers }: { timeoutMs?: number; headers?: Record<string, string> } = {},
): Promise<void> {
  return send({ ...requestFor(name, input), headers, timeoutMs, read: save });
}
