import type { FirebaseConfig } from '@porunai/domain/api/shop/shop';
import { check } from '@porunai/domain/validation/fields';
import { language, localPath } from '@porunai/domain/i18n/locale';
import { emailDomainError, registration, type Registration } from '@porunai/domain/identity/registration';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { FirebaseError, initializeApp } from 'firebase/app';
import {
  browserPopupRedirectResolver,
  connectAuthEmulator,
  createUserWithEmailAndPassword,
  GoogleAuthProvider,
  initializeAuth,
  inMemoryPersistence,
  PhoneAuthProvider,
  RecaptchaVerifier,
  sendPasswordResetEmail,
  signInWithCredential,
  signInWithEmailAndPassword,
  signInWithPopup,
  signOut,
  updateProfile,
  type Auth,
  type User,
  type UserCredential,
} from 'firebase/auth';
import { call, CallError, clientError } from '../../../api/client';
import type { Session } from '../../../api/session';
import { signInText } from '../../../text/sign-in-text';

// Firebase only proves who someone is. Its own sign-in is never stored: the shop's session takes over at once.

export interface Firebase {
  signIn(email: string, password: string): Promise<Session>;
  signInWithGoogle(): Promise<Session>;
  register(typed: Registration, allowedDomains: string[]): Promise<void>;
  resendVerification(email: string, password: string): Promise<void>;
  sendPasswordLink(email: string): Promise<void>;
  /** Gives the ticket that the code is checked against. The bot check is drawn in `place`. */
  sendCode(phone: string, place: HTMLElement): Promise<string>;
  verifyCode(ticket: string, code: string): Promise<Session>;
}

const WRONG_PASSWORD = /invalid-credential|invalid-login|wrong-password|user-not-found|invalid-email/;

function throwTranslated(error: unknown): never {
  if (!(error instanceof FirebaseError)) throw error;
  const code = error.code.replace('auth/', '');
  if (WRONG_PASSWORD.test(code)) throw clientError(formatMessage('login.wrong'), 'WRONG_PASSWORD');
  const sentence = {
    'network-request-failed': formatMessage('login.unreachable'),
    'internal-error': formatMessage('login.unreachable'),
    'invalid-verification-code': formatMessage('otp.wrong'),
    'code-expired': formatMessage('otp.spent'),
    'invalid-verification-id': formatMessage('otp.spent'),
    'invalid-phone-number': signInText('phone.international'),
    'popup-blocked': signInText('firebase.blocked'),
    'popup-closed-by-user': signInText('firebase.closed'),
    'cancelled-popup-request': signInText('firebase.closed'),
    'too-many-requests': signInText('firebase.tooMany'),
    'user-disabled': signInText('firebase.disabled'),
    'weak-password': signInText('firebase.weak'),
    'password-does-not-meet-requirements': signInText('firebase.weak'),
  }[code];
  throw clientError(sentence ?? signInText('firebase.other', { code }), code);
}

/** Firebase never sees these rules, so the browser applies them as the server would. */
function validateRegistration(typed: Registration, allowedDomains: string[]): Registration {
  const result = check(registration, typed);
  const fields = result.ok
    ? { email: emailDomainError(result.value.email, allowedDomains) }
    : Object.fromEntries(Object.entries(result.errors).map(([field, key]) => [field, formatMessage(key)]));
  const [message] = Object.values(fields);
  if (result.ok && !message) return result.value;
  throw clientError(message ?? '', 'INVALID', fields as Record<string, string>);
}

function authFor({ emulator, ...config }: FirebaseConfig): Auth {
  const auth = initializeAuth(initializeApp(config), {
    persistence: inMemoryPersistence,
    popupRedirectResolver: browserPopupRedirectResolver,
  });
  if (emulator) connectAuthEmulator(auth, `http://${emulator}`, { disableWarnings: true });
  return auth;
}

/** The token is renewed, so that it has the name. */
async function askForVerification(user: User): Promise<void> {
  await call('POST /api/register/firebase', { idToken: await user.getIdToken(true) });
}

export function connect(config: FirebaseConfig): Firebase {
  const auth = authFor(config);
  // Its own mails, SMS and windows follow this.
  auth.languageCode = language();
  const backToShop = { url: window.location.origin + localPath('/account') };

  async function using<Result>(
    signingIn: Promise<UserCredential>,
    work: (credential: UserCredential) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await signingIn.then(work).catch(throwTranslated);
    } finally {
      await signOut(auth);
    }
  }

  const enter = (signingIn: Promise<UserCredential>): Promise<Session> =>
    using(signingIn, async ({ user }) =>
      call('POST /api/login/firebase', { idToken: await user.getIdToken() }),
    );

  async function sendPasswordLink(email: string): Promise<void> {
    await sendPasswordResetEmail(auth, email, backToShop).catch((error: FirebaseError) =>
      error.code === 'auth/user-not-found' ? undefined : throwTranslated(error),
    );
  }

  return {
    signIn: (email, password) => enter(signInWithEmailAndPassword(auth, email, password)),
    // Phones are shared, so Google asks which account to use.
    signInWithGoogle: () =>
      enter(
        signInWithPopup(auth, new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' })),
      ),
    async register(typed, allowedDomains) {
      const { name, email, password } = validateRegistration(typed, allowedDomains);
      try {
        await using(createUserWithEmailAndPassword(auth, email, password), async ({ user }) => {
          await updateProfile(user, { displayName: name });
          await askForVerification(user);
        });
      } catch (error) {
        if (!(error instanceof CallError) || error.failure?.code !== 'email-already-in-use') throw error;
        // The form doesn't say that the address is taken. Its owner gets a way in, which replaces any stranger's password.
        await sendPasswordLink(email);
      }
    },
    resendVerification: (email, password) =>
      using(signInWithEmailAndPassword(auth, email, password), ({ user }) => askForVerification(user)),
    sendPasswordLink,
    async sendCode(phone, place) {
      // The check can be drawn only once in an element.
      const holder = place.appendChild(document.createElement('div'));
      const botCheck = new RecaptchaVerifier(auth, holder, { size: 'invisible' });
      try {
        return await new PhoneAuthProvider(auth).verifyPhoneNumber(phone, botCheck).catch(throwTranslated);
      } finally {
        botCheck.clear();
        holder.remove();
      }
    },
    verifyCode: (ticket, code) =>
      enter(signInWithCredential(auth, PhoneAuthProvider.credential(ticket, code))),
  };
}
