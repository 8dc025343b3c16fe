import type { ServiceFault } from '@porunai/domain/api/shop/setup';
import { environment } from '@porunai/kit/config/environment';
import { settings } from '@porunai/kit/config/settings';
import { sendSms } from './providers/msg91';
import { failureOf, sendMail } from './providers/smtp';
import { causeOf } from './undelivered';

// Sent at once and not queued, since the admin waits to hear how it went.

function faultOf(detail: string | null): ServiceFault | null {
  return detail ? { cause: causeOf(detail), detail } : null;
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
  return faultOf(await sendSms(msg91, { to, template: msg91.codeTemplate, variables: { otp: '000000' } }));
}
