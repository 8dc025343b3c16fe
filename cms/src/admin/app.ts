import logo from './logo.svg';

export default {
  config: {
    auth: { logo },
    menu: { logo },
    notifications: { releases: false },
    tutorials: false,
    translations: {
      en: {
        'Auth.form.welcome.title': 'Porunai',
        'Auth.form.welcome.subtitle': 'Sign in to edit the shop’s products',
      },
    },
  },
  bootstrap(): void {},
};
