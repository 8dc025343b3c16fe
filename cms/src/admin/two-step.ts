import { adminApi } from '@strapi/strapi/admin';
import { askForCode } from './code-dialog';

interface Answer {
  data?: { data: object };
  error?: { message: string; details?: { code?: string } };
}

type Send = (request: { method: string; url: string; data: object }) => Promise<Answer>;

async function signIn(typed: object, _api: unknown, _options: unknown, send: Send): Promise<object> {
  const sendWith = (code?: string): Promise<Answer> =>
    send({ method: 'POST', url: '/admin/login', data: { ...typed, code } });
  let answer = await sendWith();
  if (answer.error?.details?.code === 'CODE_NEEDED') {
    await askForCode(answer.error.message, async (code) => {
      answer = await sendWith(code);
      return answer.error?.message;
    });
  }
  return answer.error ? { error: answer.error } : { data: answer.data?.data };
}

/** Strapi's sign-in page can't be given another field. So the request behind its button asks for the code when the shop wants one. */
export function askForCodeAtSignIn(): void {
  adminApi.enhanceEndpoints({ endpoints: { login: { query: undefined, queryFn: signIn } } as never });
}
