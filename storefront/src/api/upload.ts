import type { Answer, CallName, Input } from '@porunai/domain/api/contract';
import { splitCallName } from '@porunai/domain/api/request';
import { asCallError, CallError } from './client';
import { authToken, endSession } from './session';

function formOf(input: object): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(input)) {
    for (const one of [value ?? []].flat())
      form.append(name, one instanceof Blob || typeof one === 'string' ? one : JSON.stringify(one));
  }
  return form;
}

/** Makes a call that carries files. It waits as long as the shop works on them, and fails as `call` does. */
export async function upload<Name extends CallName>(name: Name, input: Input<Name>): Promise<Answer<Name>> {
  const { method, path } = splitCallName(name);
  const token = authToken.get();
  try {
    const headers = { Accept: 'application/json', Authorization: `Bearer ${token}` };
    const response = await fetch(path, { method, body: formOf(input), headers });
    const answer = await response.json();
    if (response.ok) return answer;
    if (answer.code === 'UNAUTHORIZED' && authToken.get() === token) endSession();
    throw new CallError(response.status, answer);
  } catch (error) {
    throw asCallError(error);
  }
}
