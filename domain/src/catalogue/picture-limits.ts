export const MAX_PICTURE_MB = 10;
export const MAX_PICTURE_BYTES = MAX_PICTURE_MB * 1024 * 1024;
export const MAX_PICTURE_MEGAPIXELS = 120;
/** In one request to the API. */
export const MAX_PICTURES = 12;
/** Sent with one import. The command reads a zip or folder of any size. */
export const MAX_IMPORT_PICTURES_MB = 100;
export const MAX_IMPORT_PICTURES = 2000;
