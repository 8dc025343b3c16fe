import { MIN_PASSWORD } from '../../identity/sign-up-rules';

/** What the rules say about signing in, accounts and the contact form. */
export const accountMessages = {
  'access.signIn': 'Unauthorized. Please sign in.',
  'access.adminOnly': 'You must be an admin to access this page.',
  'token.valid': 'Token is valid',

  'login.required': 'Please enter both email and password',
  'login.wrong': 'Wrong email or password.',
  'twoStep.codeNeeded': 'Enter the 6-digit code from your authenticator app, or a recovery code.',
  'twoStep.wrongCode': 'This code is wrong or has been used. Wait for the next code, and try again.',
  'twoStep.keyLost':
    'The shop’s secrets have changed, so it cannot check the app’s codes. Use a recovery code.',
  'twoStep.passwordNeeded': 'Enter your password.',
  'twoStep.wrongPassword': 'This is not your password.',
  'twoStep.isOn': 'Two-step sign-in is already on.',
  'twoStep.isOff': 'Two-step sign-in is off.',
  'twoStep.notStarted': 'Start again: enter your password, and scan the new QR code.',
  'login.unverified': 'Email not verified. Please check your inbox for verification email.',
  'login.refused': 'This sign-in is not accepted. Please sign in again.',
  'login.unreachable': 'The sign-in service could not be reached. Please try again.',
  'login.notOffered': 'This shop does not offer this way of signing in.',
  'login.resetByAdmin': 'Ask the shop’s admin to set a new password for you.',

  'register.required': 'Fill all fields',
  'register.onlyGmail': 'Only Gmail allowed',
  'register.onlyDomains': 'Only addresses at {domains} are allowed',
  'register.sent': 'Verification email sent. Please check your inbox.',
  'register.resent': 'If this address is waiting to be verified, a new link is on its way.',
  'register.verified': 'Your email is verified. You can sign in now.',
  'register.noPassword': 'Please enter the password that you registered with',
  'register.otherPassword': 'This is not the password that was registered with this address.',
  'register.noMail': 'This shop cannot send email.',
  'password.short': `Password must be at least ${MIN_PASSWORD} characters`,
  'password.linkSent': 'If this address has an account, a link to set a new password is on its way.',
  'password.linkSpent': 'This link was already used, or has expired. Please ask for a new one.',
  'password.changed': 'Your password is set, and you are signed in.',

  'otp.phoneLength': 'Please enter a valid 10-digit phone number',
  'otp.phoneStart': 'Enter a valid 10-digit Indian phone number starting with 6-9',
  'otp.abroad':
    'We send codes only to Indian mobile numbers. From abroad, please sign in with your e-mail address.',
  'otp.required': 'Please enter OTP',
  'otp.wrong': 'Invalid OTP. Please try again.',
  'otp.spent': 'Invalid OTP. Please ask for a new one.',
  'otp.sent': 'OTP sent successfully!',
  'otp.notSent': 'Failed to send OTP',
  'otp.verified': 'OTP verified successfully',
  'otp.unavailable': 'This shop cannot send phone codes.',

  'account.notFound': 'There is no such user.',
  'account.isAdmin': 'The admin’s account cannot be deleted.',
  'account.deleted': 'User deleted successfully',
  'account.blocked':
    'We cannot take orders from this account. Please contact us if you think this is a mistake.',
  'account.noAddress': 'There is no such address.',
  'account.addressesFull': 'You can save {limit} addresses. Please remove one first.',

  'contact.message': 'Please write your message',
  'contact.tooLong': 'A message can have at most 5,000 characters',
  'contact.notFound': 'There is no such message',
} as const;
