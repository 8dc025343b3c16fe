import { defineText } from './define-text';
import { signInEn as en } from './en/sign-in';

export type SignInTextKey = keyof typeof en;

export const signInText = defineText(en, 'signIn');
