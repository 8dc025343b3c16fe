import { House } from '@strapi/icons';
import type { StrapiApp } from '@strapi/strapi/admin';
import logo from './logo.svg';
import { restyle } from './restyle';
import { theme } from './theme';
import { askForCodeAtSignIn } from './two-step';

/** Strapi's forms check this by themselves, before the shop sees the password. */
const FORM_RULE = 'On this page, a password also needs a capital letter, a small letter and a digit.';

const TRANSLATIONS = {
  'Auth.form.welcome.title': 'Welcome',
  'Auth.form.welcome.subtitle': 'Sign in to edit the shop',
  'HomePage.header.subtitle': 'What you save here is in the shop at once.',
  'content-manager.components.LeftMenu.collection-types': 'The shop',
  'content-manager.components.LeftMenu.single-types': 'The site',
  'content-manager.widget.last-edited.single-type': 'The site',
  'app.components.ToggleCheckbox.on-label': 'Yes',
  'app.components.ToggleCheckbox.off-label': 'No',
  'content-manager.HeaderLayout.button.label-add-entry': 'Add New',
  'content-manager.containers.edit.title.new': 'Add New',
  'content-manager.relation.add': 'Choose…',
  'content-manager.relation.create': 'Add a new one',
  'content-manager.components.RelationInputModal.modal-title': 'Edit',
  'Auth.form.register.subtitle': 'Choose a password to edit the shop',
  'Auth.form.password.hint':
    '12 or more characters that are hard to guess, with a capital letter and a digit',
  'components.Input.error.contain.lowercase': FORM_RULE,
  'components.Input.error.contain.uppercase': FORM_RULE,
  'components.Input.error.contain.number': FORM_RULE,
  // Strapi would put "max. 120 characters" under every box. It says so anyway when a text is too long.
  'content-manager.form.Input.hint.text': '{description}',
  'content-manager.components.empty-repeatable': 'None yet. Click here to add one.',
  'content-manager.containers.EditView.add.new-entry': 'Add another',
  'content-manager.components.DynamicZone.add-component': 'Add a section',
  'content-manager.components.DynamicZone.ComponentPicker-label': 'Choose a kind of section',
  'content-manager.success.record.delete': 'Deleted successfully!',
  // Strapi also says this when the editor chose to keep a picture that is in use.
  'upload.list.bulk-actions.delete.error': 'These items were not deleted.',
};

/** Strapi has no setting for its banner about the media library. It keeps "dismissed" under these keys. */
function dismissAnnouncement(): void {
  for (const scope of ['false', 'undefined'])
    localStorage.setItem(`STRAPI_MEDIA_LIBRARY_BANNER_DISMISSED_FOR_false:${scope}`, 'true');
}

export default {
  config: {
    auth: { logo },
    menu: { logo },
    theme,
    notifications: { releases: false },
    tutorials: false,
    translations: { en: TRANSLATIONS },
  },
  register(app: StrapiApp): void {
    dismissAnnouncement();
    restyle();
    askForCodeAtSignIn();
    app.widgets.register((builtIn) => [
      {
        id: 'shortcuts',
        icon: House,
        title: { id: 'shop.shortcuts', defaultMessage: 'What would you like to do?' },
        component: async () => (await import('./shortcuts')).Shortcuts,
      },
      ...builtIn.filter(({ id }) => id === 'last-edited-entries'),
    ]);
  },
  bootstrap(): void {},
};
