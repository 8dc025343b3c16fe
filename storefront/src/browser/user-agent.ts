/** Android's web views, and the apps that name themselves. */
const IN_APP = /; wv\)|Instagram|FBA[NV]|FB_IAB|WhatsApp|Snapchat|LinkedInApp|\bLine\//;

export function isInAppBrowser(): boolean {
  return IN_APP.test(navigator.userAgent);
}

/** An iPad calls itself a Mac, which has no touch screen. */
export function isIos(): boolean {
  return /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}
