import { defineText } from '../../text/define-text';

export const scanText = defineText({
  enter: 'Enter',
  dismiss: 'OK',
  'camera.on': 'Use the camera',
  'camera.off': 'Stop the camera',
  'camera.view': 'What the camera sees',
  'camera.hint': 'Hold one barcode across the picture. Move it away before you scan the same kind again.',
  'camera.insecure': 'The camera works only when the shop’s address starts with https.',
  'camera.refused': 'The camera could not start. Allow it in the browser’s settings, and try again.',
  'camera.broken': 'The barcode reader could not be loaded. Check the connection, and try again.',
  offline: 'Waiting for the connection. Nothing is lost, so do not repeat it.',
});
