import { defineText } from './define-text';
import { signInText as en } from './en/sign-in';

export type AccountTextKey = keyof typeof en;

export const words = defineText(en, 'signIn');
