/** The longest side of a picture in a chat's preview. */
export const SHARE_SIDE = 800;

const UPLOAD = /^\/uploads\/([\w-]+)\.webp(\?.*)?$/;
const CLOUDINARY = /^(https?:\/\/.+\/image\/upload)\/(.+)\.webp(\?.*)?$/;

/** The shop's pictures are WebP, which WhatsApp's previews may not show. This is the address of one as a small JPEG. */
export function sharePicture(src: string): string | undefined {
  if (UPLOAD.test(src)) return src.replace(UPLOAD, '/share/$1.jpg$2');
  if (CLOUDINARY.test(src))
    return src.replace(CLOUDINARY, `$1/c_limit,w_${SHARE_SIDE},h_${SHARE_SIDE}/$2.jpg$3`);
  return /^https?:/.test(src) ? src : undefined;
}

/** The upload that a path from `sharePicture` stands for. */
export function uploadSharedAt(path: string): string | undefined {
  const name = /^\/share\/([\w-]{1,240})\.jpg$/.exec(path)?.[1];
  return name && `${name}.webp`;
}
