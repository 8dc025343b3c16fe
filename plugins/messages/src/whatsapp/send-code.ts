import { language } from '@porunai/domain/i18n/locale';
import { WHATSAPP_CODE_TEMPLATE } from '@porunai/domain/orders/whatsapp-templates';
import type { WhatsApp } from '@porunai/kit/config/outside-services';
import { assertNoTransaction } from '@porunai/kit/db/database';
import type { SendResult } from '../providers/send-result';
import { sendTemplate } from '../providers/whatsapp';

/** Meta wants the code twice: in the text, and for the button that copies it. */
export function sendCodeTemplate(whatsapp: WhatsApp, to: string, code: string): Promise<SendResult> {
  assertNoTransaction();
  const content = { body: [code], button: code };
  return sendTemplate(whatsapp, to, { template: WHATSAPP_CODE_TEMPLATE, language: language(), ...content });
}
