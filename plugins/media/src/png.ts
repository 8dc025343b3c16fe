import fs from 'node:fs/promises';
import path from 'node:path';
import { isWebAddress } from '@porunai/domain/pages/links';
import { host } from '@porunai/kit/host';
import sharp, { type Sharp } from 'sharp';
import type { StoredImage } from './urls';

// PDFs, mail programs and some browsers' tabs can't show WebP. Never call these inside a transaction.

const TIMEOUT_MS = 15_000;
const ICON_SIDE = 192;

async function open({ url }: StoredImage): Promise<Sharp> {
  if (!isWebAddress(url)) return sharp(await fs.readFile(path.join(host().dirs.static.public, url)));
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The picture store answered ${response.status}`);
  return sharp(await response.arrayBuffer());
}

/** On white, and sharp enough for print. */
export async function toLogoPng(image: StoredImage): Promise<{ png: Buffer; width: number; height: number }> {
  const { data, info } = await (await open(image))
    .resize(640, 220, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .png({ palette: true })
    .toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}

export async function toIconPng(image: StoredImage): Promise<Buffer> {
  return (await open(image))
    .resize(ICON_SIDE, ICON_SIDE, { fit: 'contain', background: 'transparent' })
    .png({ palette: true })
    .toBuffer();
}
