import type { Smtp } from '@porunai/kit/config/outside-services';
import { settings } from '@porunai/kit/config/settings';
import type { Failure } from '@porunai/kit/jobs/queue';
import type { Transporter } from 'nodemailer';
import { htmlPartOf } from '../mail/html';

interface Mail {
  to: string;
  replyTo: string | undefined;
  subject: string;
  text: string;
}

const TIMEOUT_MS = 15_000;

async function transportTo({ host, port, secure, auth }: Smtp): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  const isOnThisMachine = ['localhost', '127.0.0.1'].includes(host);
  return createTransport({
    host,
    port,
    secure,
    auth,
    ignoreTLS: isOnThisMachine,
    // A password never crosses a network in the clear.
    requireTLS: Boolean(auth) && !isOnThisMachine,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
}

export async function sendMail(smtp: Smtp, mail: Mail): Promise<void> {
  const transport = await transportTo(smtp);
  await transport.sendMail({
    ...mail,
    ...htmlPartOf(mail),
    from: { name: settings().shopName, address: smtp.from },
  });
}

/** Signs in and sends nothing. A server that is away has refused nothing. */
export async function isLoginRefused(smtp: Smtp): Promise<boolean> {
  return (await transportTo(smtp)).verify().then(
    () => false,
    (error: { code?: string }) => error.code === 'EAUTH',
  );
}

/** Codes alone: a server's own words may quote the mail. It is final when the server refuses this recipient or this mail. */
export function failureOf(error: unknown): Failure {
  const { code, command, responseCode } = error as { code?: string; command?: string; responseCode?: number };
  return {
    reason: [code, command, responseCode].filter(Boolean).join(' ') || 'unknown cause',
    isFinal: (responseCode ?? 0) >= 500 && (command === 'RCPT TO' || command === 'DATA'),
  };
}
