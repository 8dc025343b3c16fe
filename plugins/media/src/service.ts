export { pictureOf, pictureOrigins, picturedBy, type StoredImage } from './urls';
export { checkPicture } from './convert';
export { FILE, libraryFiles, storePicture, withPictures, type PictureShelf } from './library';
export { testCloudinary } from './connection-tests';
export { toShareJpeg } from './share';
export { guardDeletions } from './deletion-guard';
