import { encryptionWith } from '@porunai/kit/config/encryption';

export const { encrypt, decrypt } = encryptionWith('outbox');
