export const MAX_PICTURE_MB = 10;
export const MAX_PICTURE_BYTES = MAX_PICTURE_MB * 1024 * 1024;
export const MAX_PICTURE_MEGAPIXELS = 120;
/** In one request to the API. */
export const MAX_PICTURES = 12;
