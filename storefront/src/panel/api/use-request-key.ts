import { useState } from 'react';
import { newIdempotencyKey } from '../../api/idempotency-key';

/** Its key lasts until a request has been seen to go through, so pressing again after a lost answer can't act twice. */
export function useRequestKey(): <Answer>(
  send: (headers: Record<string, string>) => Promise<Answer>,
) => Promise<Answer> {
  const [key, setKey] = useState(newIdempotencyKey);
  return async (send) => {
    const answer = await send({ 'Idempotency-Key': key });
    setKey(newIdempotencyKey());
    return answer;
  };
}
