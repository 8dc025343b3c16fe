// Written from MSG91's help pages, and tried only against a stand-in. It assumes that the `message` of an accepted SMS is its
// report's `requestId`. Reports are not signed, so their address holds a secret. Version 4 of the older webhook is not read.
import type { Msg91 } from '@porunai/kit/config/outside-services';
import * as z from 'zod';
import { withoutSecrets } from './msg91';

export interface DeliveryReport {
  requestId: string;
  /** Null when the SMS reached its phone. */
  failure: string | null;
}

const DELIVERED = 1;
/** Failed, do not disturb, rejected (two), and blocked (two). Any other status is a step on the way. */
const FAILED = [2, 9, 16, 25, 17, 20];

const words = z.string().nullish();
const requestId = z.string().regex(/^[\w-]{1,100}$/);
const result = z.object({
  status: z.union([z.number(), z.string()]).transform(Number),
  desc: words,
  failureReason: words,
  failedReason: words,
});

/** "Webhook (New)" and version 3 post one result as JSON. Version 2 posts a form whose `data` lists several. */
const reports = z.union([
  result.extend({ requestId }).transform((one) => [one]),
  z
    .array(z.object({ requestId, report: z.array(result) }))
    .transform((all) => all.flatMap(({ requestId, report }) => report.map((one) => ({ ...one, requestId })))),
]);

/** The final results that a webhook's body tells of. Null when it is no report. */
export function readReports(body: string, service: Msg91): DeliveryReport[] | null {
  try {
    const json = /^\s*[{[]/.test(body) ? body : new URLSearchParams(body).get('data');
    return reports.parse(JSON.parse(json ?? '')).flatMap<DeliveryReport>(({ requestId, status, ...one }) => {
      if (status === DELIVERED) return { requestId, failure: null };
      const why = withoutSecrets(one.failureReason || one.failedReason || one.desc, service);
      return FAILED.includes(status) ? { requestId, failure: `report ${status} ${why}`.trim() } : [];
    });
  } catch {
    return null;
  }
}
