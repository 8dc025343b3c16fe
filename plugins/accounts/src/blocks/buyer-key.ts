import { keyedHash } from '@porunai/kit/config/keyed-hash';

/** Mail for name+anything reaches name, and Gmail also ignores dots. */
function mailboxOf(email: string): string {
  const at = email.lastIndexOf('@');
  const [name, domain] = [email.slice(0, at).replace(/\+.*/, ''), email.slice(at + 1)];
  return ['gmail.com', 'googlemail.com'].includes(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
}

/** Stands for the person behind a phone number, or else an e-mail address, whichever account they have. */
export function buyerKeyOf({ phone, email }: { phone?: string | null; email?: string | null }): string {
  return keyedHash(`buyer ${phone || mailboxOf(email?.toLowerCase() ?? '')}`);
}
