export { pictureOf, pictureOrigins, picturedBy, type StoredImage } from './addresses';
export { FILE, storePicture, withPictures, type PictureShelf } from './library';
export { toShareJpeg } from './share';
