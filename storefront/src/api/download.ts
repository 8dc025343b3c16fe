import type { CallName, Contract, Input } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import { localCall } from '@porunai/domain/language';
import { saveFile } from '../browser/save-file';
import { asCallError, CallError } from './client';
import { authToken, endSession } from './session';

export type FileCall = {
  [Name in CallName]: Contract[Name] extends { givesFile: true } ? Name : never;
}[CallName];

const PATIENCE_MS = 120_000;

/** Makes a call that answers with a file, and saves that under the shop's name for it. Fails as `call` does. */
export async function download<Name extends FileCall>(
  name: Name,
  input: Input<Name>,
  patienceMs = PATIENCE_MS,
): Promise<void> {
  const { method, url, body } = requestFor(name, input);
  const token = authToken.get();
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patienceMs);
  try {
    const response = await fetch(localCall(url), {
      method,
      body: body && JSON.stringify(body),
      signal: abort.signal,
      headers: { Authorization: `Bearer ${token}`, ...(body && { 'Content-Type': 'application/json' }) },
    });
    const fileName = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
    if (response.ok && fileName) return saveFile(await response.blob(), fileName);
    const failure = await response.json();
    if (failure.code === 'UNAUTHORIZED' && authToken.get() === token) endSession();
    throw new CallError(response.status, failure);
  } catch (error) {
    throw asCallError(error);
  } finally {
    clearTimeout(timer);
  }
}
