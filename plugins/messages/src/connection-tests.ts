import type { ServiceFault } from '@porunai/domain/api/shop/setup';
import { environment } from '@porunai/kit/config/environment';
import { settings } from '@porunai/kit/config/settings';
import { sendCodeSms } from './codes';
import { failureOf, sendMail } from './providers/smtp';
import { serviceCauseOf } from './undelivered';
import { sendCodeTemplate } from './whatsapp/send-code';

// Sent at once and not queued, since the admin waits to hear how it went.

function faultOf(detail: string | null): ServiceFault | null {
  return detail ? { cause: serviceCauseOf(detail), detail } : null;
}

export async function testMail(to: string): Promise<ServiceFault | null> {
  const { smtp, publicUrl } = environment();
  if (!smtp) return faultOf('no longer set up');
  const subject = `A test mail from ${settings().shopName}`;
  const text = `The shop at ${publicUrl} can send mail. Its admin asked for this test.`;
  return sendMail(smtp, { to, replyTo: undefined, subject, text }).then(
    () => null,
    (error: unknown) => faultOf(failureOf(error).reason),
  );
}

/** An Indian SMS must follow a registered template, so this is a sign-in code that opens nothing. */
export async function testSms(to: string): Promise<ServiceFault | null> {
  const { msg91 } = environment();
  if (!msg91) return faultOf('no longer set up');
  const result = await sendCodeSms(msg91, { to, kind: 'test-code', subject: 'A test SMS', code: '000000' });
  return result.outcome === 'sent' ? null : faultOf(result.reason);
}

export async function testWhatsApp(to: string): Promise<ServiceFault | null> {
  const { whatsapp } = environment();
  if (!whatsapp) return faultOf('no longer set up');
  const result = await sendCodeTemplate(whatsapp, to, '000000');
  return result.outcome === 'sent' ? null : faultOf(result.reason);
}
