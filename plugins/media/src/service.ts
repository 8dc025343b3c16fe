export { pictureOf, pictureOrigins, picturedBy, type StoredImage } from './addresses';
export { openPicture } from './convert';
export { FILE, libraryFiles, storePicture, withPictures, type PictureShelf } from './library';
export { testCloudinary } from './service-tests';
export { toShareJpeg } from './share';
