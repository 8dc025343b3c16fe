import type { User } from '@porunai/domain/api/customers/accounts';
import { stored } from '../browser/storage';

export const authToken = stored('localStorage', 'authToken', (text) => text);
const storedUser = stored('localStorage', 'user', (text) => {
  const user: User | null = JSON.parse(text ?? 'null');
  return typeof user?.uid === 'string' && typeof user.name === 'string' ? user : null;
});
const isAuthenticated = stored('localStorage', 'isAuthenticated', (text) => text === 'true');

export interface Session {
  token: string;
  user: User;
}

export function worksInShop(user: User | null): boolean {
  return Boolean(user?.isAdmin || user?.role);
}

export function updateUser(user: User): void {
  storedUser.set(JSON.stringify(user));
}

export function startSession({ token, user }: Session): void {
  // Someone else was signed in here, and nothing of theirs may pass to the next person.
  if (authToken.get() && storedUser.get()?.uid !== user.uid) endSession();
  updateUser(user);
  authToken.set(token);
  isAuthenticated.set('true');
}

const endListeners: (() => void)[] = [];

/** For what must not outlive a session in this browser, however it ends. */
export function onSessionEnd(listener: () => void): void {
  endListeners.push(listener);
}

export function endSession(): void {
  for (const part of [authToken, storedUser, isAuthenticated]) part.set(null);
  for (const listener of endListeners) listener();
}

/** Who this browser believes is signed in. It only decides what to show: the server checks every call. */
export function useUser(): User | null {
  const token = authToken.use();
  const user = storedUser.use();
  return token ? user : null;
}
