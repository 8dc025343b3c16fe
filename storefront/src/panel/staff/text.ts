import { defineText } from '../../text/define-text';

export const staffText = defineText({
  title: 'Staff',
  about: 'Each person signs in with a password of their own, and sees only what their role needs.',
  none: 'You have no staff',
  noneHint: 'Add a person, so that nobody needs your password.',

  name: 'Name',
  email: 'Email',
  role: 'Role',
  signIn: 'Sign-in',
  'signIn.invited': 'Invited',
  'signIn.password': 'Password',
  'signIn.twoStep': 'Password and code',

  'role.manager': 'Manager',
  'role.packer': 'Packer',
  'role.counter': 'Counter',
  'role.accountant': 'Accountant',
  'does.manager':
    'Does all that the other roles do. Also refunds, cancels, and looks after stock and customers.',
  'does.packer': 'Sees what to pack and where it goes, and ships it. Sees no prices or sales.',
  'does.counter': 'Enters orders and takes money, within the discount limit.',
  'does.accountant': 'Reads orders and reports, and downloads the documents. Changes nothing.',

  add: 'Add a person',
  'add.password': 'Password (optional)',
  'add.passwordHint':
    'At least {length} characters. If you leave it empty, they get a link and choose their own.',
  'add.submit': 'Add',
  'add.done': '{name} can sign in now.',

  edit: 'Edit',
  'edit.of': 'Edit {name}',
  'edit.submit': 'Save',
  'edit.done': 'The change is saved, and applies now.',

  reset: 'Reset sign-in',
  'reset.of': 'Reset sign-in of {name}',
  'reset.confirm':
    'Reset the sign-in of {name}? They are signed out, their password and two-step sign-in stop working, and they get a new link.',

  remove: 'Remove',
  'remove.of': 'Remove {name}',
  'remove.confirm': 'Remove {name}? They are signed out at once. Their name stays in the history of orders.',
  'remove.done': '{name} was removed.',

  'link.title': 'Invitation for {name}',
  'link.mailed': 'The shop is sending this link to {email}. You can also give it to them yourself.',
  'link.notMailed': 'This shop does not send mail. Give them this link yourself.',
  'link.label': 'Invitation link',
  'link.hint': 'It works once, for 7 days. Whoever opens it can choose the password. It is not shown again.',
  'link.done': 'Done',

  limit: 'Discount limit at the counter (%)',
  'limit.hint': 'A price below the shop’s own counts as a discount too. Managers have no limit.',
  'limit.submit': 'Save limit',
  'limit.done': 'The limit is saved.',
});
