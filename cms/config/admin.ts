import { secret } from '@porunai/kit/config/secrets';

export default {
  autoOpen: false,
  auth: { secret: secret('cms-tokens'), cookie: { path: '/cms/admin' } },
  apiToken: { salt: secret('cms-api-salt') },
  transfer: { token: { salt: secret('cms-transfer-salt') } },
  secrets: { encryptionKey: secret('cms-encryption') },
  // Strapi's would count right passwords too. The shop's own limits guard its sign-in.
  rateLimit: { enabled: false },
  ai: { enabled: false },
  flags: { nps: false, promoteEE: false, docLinks: false },
  // Saving publishes at once, so each screen links to the live page in place of a preview.
  preview: { enabled: false },
};
