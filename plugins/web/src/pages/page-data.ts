import { createHash } from 'node:crypto';
import type { Answer, CallName } from '@porunai/domain/api/contract';
import type { LoadCall } from '@porunai/domain/pages/rendering';
import { loadCall } from '../api/calls';
import type { MadeFrom } from '../http/reply';
import { policyFor } from '../http/security-headers';

// A page follows from its address, the answers to its calls and the security policy, and from nothing else.
// While those are the same, rendering it again would give the same bytes.

export interface PageData {
  /** Makes each call once, however often it is asked for. */
  load: LoadCall;
  madeFrom(): MadeFrom;
  /** Makes an earlier page's calls again, and says whether that page still holds. */
  isSameAs(earlier: MadeFrom): Promise<boolean>;
}

function digestOf(text: string): string {
  return createHash('sha1').update(text).digest('base64');
}

export function pageData(): PageData {
  const loaded = new Map<string, { answer: unknown; digest: string }>();
  const calls: MadeFrom['calls'] = [];
  const policy = (): string => digestOf(policyFor([], { isPreview: false }));

  async function once(name: CallName, input: object): Promise<{ answer: unknown; digest: string }> {
    const key = name + JSON.stringify(input);
    const known = loaded.get(key);
    if (known) return known;
    const answer = await loadCall(name, input);
    const result = { answer, digest: digestOf(JSON.stringify(answer)) };
    loaded.set(key, result);
    return result;
  }

  return {
    async load<Name extends CallName>(name: Name, input: unknown) {
      const { answer, digest } = await once(name, input as object);
      calls.push({ name, input: input as object, digest });
      return answer as Answer<Name> | null;
    },
    madeFrom: () => ({ calls, policy: policy() }),
    async isSameAs(earlier) {
      for (const { name, input, digest } of earlier.calls)
        if ((await once(name, input)).digest !== digest) return false;
      return policy() === earlier.policy;
    },
  };
}
