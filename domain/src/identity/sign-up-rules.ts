export const MIN_PASSWORD = 6;
/** A staff password opens every buyer's address. */
export const MIN_STAFF_PASSWORD = 10;
export const MAX_PASSWORD = 200;

/** With no domains listed, any address may register. */
export function mayRegister(email: string, allowedDomains: string[]): boolean {
  return allowedDomains.length === 0 || allowedDomains.includes(email.slice(email.lastIndexOf('@') + 1));
}

export function isOnlyGmail(allowedDomains: string[]): boolean {
  return allowedDomains.join() === 'gmail.com';
}
