import type { Smtp } from '@porunai/kit/config/outside-services';
import { settings } from '@porunai/kit/config/settings';
import type { Failure } from '@porunai/kit/jobs/queue';

interface Mail {
  to: string;
  replyTo: string | undefined;
  subject: string;
  text: string;
}

const TIMEOUT_MS = 15_000;

export async function sendMail({ from, ...server }: Smtp, mail: Mail): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const isOnThisMachine = ['localhost', '127.0.0.1'].includes(server.host);
  const transport = createTransport({
    ...server,
    ignoreTLS: isOnThisMachine,
    // A password never crosses a network in the clear.
    requireTLS: Boolean(server.auth) && !isOnThisMachine,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  await transport.sendMail({ ...mail, from: { name: settings().shopName, address: from } });
}

/** Codes alone: a server's own words may quote the mail. It is final when the server refuses this recipient or this mail. */
export function failureOf(error: unknown): Failure {
  const { code, command, responseCode } = error as { code?: string; command?: string; responseCode?: number };
  return {
    reason: [code, command, responseCode].filter(Boolean).join(' ') || 'unknown cause',
    isFinal: (responseCode ?? 0) >= 500 && (command === 'RCPT TO' || command === 'DATA'),
  };
}
