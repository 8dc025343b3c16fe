export { pictureOf, pictureOrigins, picturedBy, type StoredImage } from './urls';
export { checkPicture, toSmallWebp } from './convert';
export {
  FILE,
  findByAddress,
  hashesIn,
  libraryFiles,
  storePicture,
  withPictures,
  type PictureShelf,
} from './library';
export { testCloudinary } from './connection-tests';
export { toShareJpeg } from './share';
export { guardDeletions } from './deletion-guard';
export { toIconPng, toLogoPng } from './png';
