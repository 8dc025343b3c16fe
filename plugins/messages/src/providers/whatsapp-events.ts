import * as z from 'zod';
import type { DeliveryReport } from './msg91-reports';
import { messageId } from './whatsapp';

export interface WhatsAppReport extends DeliveryReport {
  /** WhatsApp has the message, and delivers it once the phone is on. */
  isOnItsWay: boolean;
  tag: string | undefined;
}

export interface WhatsAppEvents {
  reports: WhatsAppReport[];
  replies: { id: string; phone: string; text: string }[];
}

/** One item of a kind that the shop doesn't know must not cost it the others. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .transform((all) => all.flatMap((one) => item.safeParse(one).data ?? []))
    .catch([]);
}

const status = z
  .object({
    id: messageId,
    status: z.enum(['sent', 'delivered', 'read', 'failed']),
    errors: listOf(z.object({ code: z.number() })),
    biz_opaque_callback_data: z.uuid().optional().catch(undefined),
  })
  .transform(({ id, status, errors, biz_opaque_callback_data: tag }) => ({
    requestId: id,
    tag,
    isOnItsWay: status === 'sent',
    failure: status === 'failed' ? `report error ${errors[0]?.code ?? 'unknown'}` : null,
  }));

const reply = z
  .object({
    id: messageId,
    from: z.string().regex(/^\d{7,15}$/),
    text: z.object({ body: z.string() }).optional(),
    button: z.object({ text: z.string() }).optional(),
  })
  .transform(({ id, from, text, button }) => ({
    id,
    phone: `+${from}`,
    text: text?.body ?? button?.text ?? '',
  }));

const value = z.object({
  metadata: z.object({ phone_number_id: z.string().optional() }).optional(),
  statuses: listOf(status),
  messages: listOf(reply),
});
const callback = z.object({ entry: listOf(z.object({ changes: listOf(z.object({ value })) })) });

/** What a webhook's body tells of this phone number, since Meta's app may have others. Null when it is no callback. */
export function readEvents(body: string, phoneId: string): WhatsAppEvents | null {
  try {
    const values = callback
      .parse(JSON.parse(body))
      .entry.flatMap(({ changes }) => changes.map((change) => change.value))
      .filter(({ metadata }) => (metadata?.phone_number_id ?? phoneId) === phoneId);
    return {
      reports: values.flatMap(({ statuses }) => statuses),
      replies: values.flatMap(({ messages }) => messages),
    };
  } catch {
    return null;
  }
}
