import type { Language } from '@porunai/domain/i18n/locale';
import type { WhatsAppTemplate } from '@porunai/domain/orders/whatsapp-templates';
import type { WhatsApp } from '@porunai/kit/config/outside-services';
import * as z from 'zod';
import { unanswered, type SendResult } from './send-result';

const TIMEOUT_MS = 10_000;
/** Meta's errors for "something went wrong", which don't say whether the message left. */
const VAGUE_ERRORS = [1, 2];
/** A body can have 1,024 characters, with the template's own words. */
const LONGEST_PARAMETER = 700;

export interface TemplateMessage {
  template: WhatsAppTemplate;
  language: Language;
  body: string[];
  /** The end of the button's address, or the code that it copies. */
  button: string;
  /** Comes back in its reports, so they can be matched even if the answer with its id is lost. */
  tag?: string;
}

export const messageId = z.string().regex(/^[!-~]{1,300}$/);
const accepted = z.object({ messages: z.array(z.object({ id: messageId })) });
const refused = z.object({ error: z.object({ code: z.number() }) });

/** A parameter may hold no newline, tab or run of spaces. */
function parameterOf(value: string): { type: 'text'; text: string } {
  const letters = [...value.replace(/[\s\p{Cc}]+/gu, ' ').trim()];
  const end = letters.length > LONGEST_PARAMETER ? '…' : '';
  return { type: 'text', text: letters.slice(0, LONGEST_PARAMETER).join('') + end };
}

async function post(service: WhatsApp, to: string, message: TemplateMessage): Promise<SendResult> {
  const components = [
    { type: 'body', parameters: message.body.map(parameterOf) },
    { type: 'button', sub_type: 'url', index: '0', parameters: [parameterOf(message.button)] },
  ];
  const template = { name: message.template, language: { code: message.language }, components };
  const response = await fetch(`${service.apiUrl}/${service.phoneId}/messages`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${service.token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({
      messaging_product: 'whatsapp',
      to: to.slice(1),
      type: 'template',
      template,
      biz_opaque_callback_data: message.tag,
    }),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer: unknown = await response.json().catch(() => null);
  // One that is held for a quality check has an id too, and a report tells how that ended.
  const requestId = response.ok && accepted.safeParse(answer).data?.messages[0]?.id;
  if (requestId) return { outcome: 'sent', requestId };
  // The code alone: Meta's words may quote a phone or a parameter.
  const code = refused.safeParse(answer).data?.error.code;
  const isRefused = code === undefined ? !response.ok && response.status < 500 : !VAGUE_ERRORS.includes(code);
  const reason = `status ${response.status}${code === undefined ? '' : ` error ${code}`}`;
  return { outcome: isRefused ? 'refused' : 'unknown', reason };
}

export function sendTemplate(service: WhatsApp, to: string, message: TemplateMessage): Promise<SendResult> {
  return post(service, to, message).catch(unanswered);
}
