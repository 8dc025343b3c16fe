import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { secret, type SecretName } from './secrets';

const CIPHER = 'aes-256-gcm';

interface Encryption {
  encrypt(text: string): string;
  decrypt(sealed: string): string;
}

/** Makes a text unreadable to someone who has a copy of the database but not the shop's secrets. */
export function encryptionWith(name: SecretName): Encryption {
  const key = (): Buffer => createHash('sha256').update(secret(name)).digest();
  return {
    encrypt(text) {
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, key(), nonce);
      const body = Buffer.concat([cipher.update(text), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
    },
    decrypt(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      const decipher = createDecipheriv(CIPHER, key(), bytes.subarray(0, 12)).setAuthTag(
        bytes.subarray(12, 28),
      );
      return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
    },
  };
}
