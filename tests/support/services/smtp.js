import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort, until } from '../waiting.js';

const LOGIN = { username: 'shop@example.com', password: 'p@ss/word#1' };

/**
 * A real SMTP server that wants a password. While `refuseWith` is set, it refuses every recipient with that code.
 * It answers for a recipient only once `beforeRecipient` has ended.
 */
export async function startSmtp() {
  const port = await freePort();
  const smtp = {
    mails: [],
    refuseWith: null,
    beforeRecipient: null,
    password: LOGIN.password,
    settings: {
      SMTP_URL: `smtp://${LOGIN.username}:${LOGIN.password}@127.0.0.1:${port}`,
      MAIL_FROM: 'shop@example.com',
    },
    to: (address) => smtp.mails.filter(({ recipients }) => recipients.includes(address)),
    next: (address, index = 0) => until(`mail to ${address}`, () => smtp.to(address)[index]),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onAuth: ({ username, password }, _, done) =>
      username === LOGIN.username && password === LOGIN.password
        ? done(null, { user: username })
        : done(new Error('Wrong password')),
    async onRcptTo({ address }, _, done) {
      await smtp.beforeRecipient?.(address);
      done(smtp.refuseWith && Object.assign(new Error('No'), { responseCode: smtp.refuseWith }));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      smtp.mails.push(Object.assign(await simpleParser(stream), { recipients }));
      done();
    },
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return smtp;
}
