import { createHash } from 'node:crypto';
import { standIn } from './stand-in.js';

const UNSIGNED = ['file', 'api_key', 'signature', 'resource_type'];

/** Cloudinary's upload API, as far as the provider uses it: signed uploads and deletions, and delivery. */
export async function startCloudinary() {
  const cloud = { pictures: new Map(), isDown: false };
  const server = await standIn(async ({ method, url, headers }, body) => {
    if (method === 'GET') {
      const picture = cloud.pictures.get(/([^/]+)\.webp/.exec(url)?.[1]);
      return picture ? [200, picture] : [404, {}];
    }
    if (cloud.isDown) return [500, { error: { message: 'General Error' } }];
    const form = await new Response(body, {
      headers: { 'Content-Type': headers['content-type'] },
    }).formData();
    const signed = [...form].filter(([name]) => !UNSIGNED.includes(name)).map((pair) => pair.join('='));
    const signature = createHash('sha1')
      .update(`${signed.sort().join('&')}secret`)
      .digest('hex');
    if (
      !url.startsWith('/v1_1/demo/') ||
      form.get('api_key') !== 'key' ||
      form.get('signature') !== signature
    )
      return [401, { error: { message: 'Invalid Signature' } }];

    const id = form.get('public_id');
    if (url.endsWith('/destroy')) return [200, { result: cloud.pictures.delete(id) ? 'ok' : 'not found' }];
    cloud.pictures.set(id, Buffer.from(await form.get('file').arrayBuffer()));
    const secure_url = `${server.url}/demo/image/upload/v${Date.now()}/${id}.webp`;
    return [200, { public_id: id, resource_type: 'image', secure_url }];
  });
  return Object.assign(cloud, server, {
    CLOUDINARY_URL: `cloudinary://key:secret@demo?upload_prefix=${server.url}`,
  });
}
