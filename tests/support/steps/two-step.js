import { createHmac } from 'node:crypto';
import { ADMIN } from '../runner/stage.js';
import { ok } from '../shop/client.js';

/** What an authenticator app shows. It is written from RFC 6238, so that the shop's library isn't checked against itself. */
export function appCode(key, time = Date.now()) {
  const bits = [...key.replaceAll(' ', '')]
    .map((letter) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'))
    .join('');
  const secret = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const step = Buffer.alloc(8);
  step.writeBigUInt64BE(BigInt(Math.floor(time / 30_000)));
  const hash = createHmac('sha1', secret).update(step).digest();
  return String((hash.readUInt32BE(hash[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** Six digits that the shop does not take at that time. */
export function wrongAppCode(key, time = Date.now()) {
  const near = [-60, -30, 0, 30, 60].map((seconds) => appCode(key, time + seconds * 1000));
  return [...'012345'].map((digit) => digit.repeat(6)).find((code) => !near.includes(code));
}

/** It uses up the code of `time`, which is the time on the shop's clock. */
export async function turnOnTwoStep(admin, { time = Date.now(), password = ADMIN.password } = {}) {
  const { key } = await ok(admin.post('/api/admin/two-step/start', { password }));
  const { recoveryCodes } = await ok(admin.post('/api/admin/two-step/confirm', { code: appCode(key, time) }));
  return { key, recoveryCodes };
}
