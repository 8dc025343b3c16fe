import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { isLoginRefused } from '../providers/smtp';

/** A shell or Docker Compose may have changed the password before the shop saw it, so only the mail server can tell. */
async function warnOfRefusedMailLogin(): Promise<void> {
  const { smtp } = environment();
  if (smtp?.auth && (await isLoginRefused(smtp))) {
    host().log.warn(
      'The mail server refused the user or password in SMTP_URL, so no mail can be sent. If the password has a $ or a # in it, put the whole value in single quotes. Write a % in it as %25.',
    );
  }
}

let tried: Promise<void> | undefined;

/** Once, just after the start. As a job it keeps no start waiting, and the commands leave it out. */
export const tryMailLogin: Job = {
  name: 'Trying the mail password',
  everySeconds: 1,
  run: () => (tried ??= warnOfRefusedMailLogin()),
};
