import { fill, type Values } from '@porunai/domain/template';

/** The words of the sign-in forms and the account page. They load with those, not with every page. */
const en = {
  'title.login': 'Sign In',
  'title.phone': 'Sign In',
  'title.register': 'Create Account',
  'title.forgot': 'Forgot Password',
  close: 'Close',
  or: 'or',
  toProceed: 'Please login to proceed',
  toOrder: 'Please sign in to complete your order',
  toSeeOrders: 'Please log in to view your orders',
  toSeeOrder: 'Authentication required. Please sign in.',
  toSeeMessages: 'User not authenticated. Please log in.',

  email: 'Email',
  gmail: 'Gmail address',
  name: 'Full Name',
  password: 'Password',
  passwordHint: 'At least {length} characters',
  showPassword: 'Show',
  hidePassword: 'Hide',

  'login.submit': 'Sign In',
  'login.forgot': 'Forgot password?',
  'login.google': 'Continue with Google',
  'login.phone': 'Sign in with your phone',
  'login.email': 'Sign in with email',
  'login.register': 'Create an account',
  'login.back': 'Back to Login',
  'login.done': 'Login successful!',
  'login.adminDone': 'Admin login successful!',
  'login.failed': 'Login Failed: {reason}',
  'login.unverifiedGmail': 'Email not verified. Please check your Gmail inbox.',
  'login.resend': 'Send the verification email again',

  'google.failed': 'Google Sign-In Failed: {reason}',
  'google.inApp':
    'Google does not allow signing in from inside this app. Use a phone code, or open this page in your browser.',
  'firebase.blocked': 'Your browser blocked the window. Please allow pop-ups, and try again.',
  'firebase.closed': 'The window was closed before you finished.',
  'firebase.tooMany': 'Too many tries. Please wait a while.',
  'firebase.disabled': 'This account has been disabled.',
  'firebase.weak': 'Please choose a stronger password.',
  'firebase.other': 'The sign-in service refused ({code}).',

  'register.submit': 'Register',
  'register.failed': 'Registration failed: {reason}',

  'forgot.lead': 'Enter your email, and we will send you a link to set a new password.',
  'forgot.submit': 'Send link',
  'reset.title': 'Choose a Password',
  'reset.lead':
    'Your email address is confirmed by this link. Choose the password that you will sign in with.',
  'reset.password': 'New password',
  'reset.submit': 'Set password',
  'reset.done': 'Continue Shopping',
  'reset.again': 'Ask for a new link',

  'verify.title': 'Verify Your Email',
  'verify.lead':
    'Please check your inbox, and open the link that we sent you. If it is not there, look in spam.',
  'verify.done': 'Your email is verified. You can sign in now.',
  'verify.expired':
    'This link was already used, or has expired. If you have opened it before, just sign in. If not, ask for a new one.',
  'verify.demo': 'In this demo the mail is not sent. Read it in the demo inbox.',

  'phone.hint': 'We will send a code by SMS. New here? The same code opens your account.',
  'phone.number': 'Mobile number',
  'phone.international': 'Please enter a valid phone number (e.g., +919876543210)',
  'phone.send': 'Send OTP',
  'phone.sendFailed': 'Failed to send OTP: {reason}',
  'phone.sendError': 'Error sending OTP. {reason}',
  'phone.sentTo': 'OTP sent successfully! Enter the code sent to {phone}.',
  'phone.code': '6-digit code',
  'phone.noCode': 'Please enter the OTP',
  'phone.verify': 'Verify OTP',
  'phone.verifyError': 'Error verifying OTP. {reason}',
  'phone.done': 'Phone verified successfully!',
  'phone.resend': 'Resend OTP',
  'phone.resendIn': 'Resend in {seconds} s',
  'phone.change': 'Change number',
  'phone.demo': 'Demo inbox: the SMS you would have received',
  'phone.botCheck': 'This form is protected by Google’s reCAPTCHA.',

  'profile.title': 'Your details',
  'profile.signedInAs': 'Signed in as',
  'profile.save': 'Save name',
  'profile.saved': 'Your name is saved.',
  'addresses.title': 'Saved addresses',
  'addresses.none': 'The address of your first order will be kept here.',
  'addresses.add': 'Add an address',
  'addresses.edit': 'Edit',
  'addresses.editOf': 'Edit {street}',
  'addresses.remove': 'Remove',
  'addresses.removeOf': 'Remove {street}',
  'addresses.confirm': 'Remove this address?',
  'addresses.name': 'Recipient’s name',
  'addresses.phone': 'Phone',
  'addresses.street': 'Address',
  'addresses.save': 'Save address',
  'addresses.cancel': 'Cancel',
  'data.title': 'Your data',
  'data.lead':
    'Get a file with everything that we keep about you: details, addresses, orders, cart and wishlist.',
  'data.download': 'Download my data',
  'data.deleteLead':
    'Deleting your account removes your details, addresses, cart and wishlist. We must keep past orders as tax records, but you will no longer see them here.',
  'data.delete': 'Delete my account',
  'data.confirm':
    'Delete your account? This cannot be undone. Paid orders will still be delivered, and new ones that are not yet confirmed as paid are cancelled.',
} as const;

export type AccountTextKey = keyof typeof en;

export function words(key: AccountTextKey, values?: Values): string {
  return fill(en[key], values);
}
