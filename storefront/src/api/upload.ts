import type { Answer, CallName, Input } from '@porunai/domain/api/contract';
import { splitCallName } from '@porunai/domain/api/request';
import { send } from './client';

function formOf(input: object): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(input)) {
    for (const one of [value ?? []].flat())
      form.append(name, one instanceof Blob || typeof one === 'string' ? one : JSON.stringify(one));
  }
  return form;
}

/** Makes a call that carries files. It waits as long as the shop works on them, and fails as `call` does. */
export function upload<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  headers?: Record<string, string>,
): Promise<Answer<Name>> {
  const { method, path } = splitCallName(name);
  return send({ method, url: path, body: formOf(input), headers, read: (response) => response.json() });
}
