import { defineText } from '../../text/define-text';

export const twoStepText = defineText({
  title: 'Two-step sign-in',
  password: 'Your password',

  off: 'It is off',
  'off.how':
    'When it is on, signing in asks for your password and then for a code from your phone. You need an authenticator app, such as Google Authenticator or Microsoft Authenticator.',
  start: 'Set it up',

  scan: 'Add the shop to your app',
  'scan.how': 'In the app, add an account and scan this QR code.',
  'scan.qr': 'QR code for your authenticator app',
  'scan.key': 'If you cannot scan it, type this key into the app:',
  'scan.code': 'The 6-digit code that the app shows',
  'scan.signsOut': 'Turning it on signs you out everywhere but here.',
  confirm: 'Turn on',

  codes: 'Save your recovery codes',
  'codes.how':
    'If you lose your phone, sign in with one of these in place of the app’s code. Each works once. Write them down or print them, and keep them away from the phone. They will not be shown again.',
  'codes.saved': 'I have saved them',

  on: 'It is on',
  'on.how':
    'The shop asks for a code each time you sign in. To use a new phone, turn it off and set it up again.',
  'on.left': 'Recovery codes left: {count}',
  code: 'Code from your app, or a recovery code',
  renew: 'Make new recovery codes',
  'renew.how': 'Your old recovery codes will stop working.',
  turnOff: 'Turn off',
  'turnOff.how': 'Your password alone will sign you in.',
});
