import { mutate } from 'swr';
import { keyOf } from '../../api/use-call';
import { applyLook, PREVIEW_READY, type LookPreview } from './apply-look';

/** For the shop inside the panel's frame: it shows the look that the admin has not saved yet. */
export function followPreview(data: Record<string, unknown>): void {
  const shopKey = keyOf('GET /api/shop', {});
  window.addEventListener('message', ({ origin, source, data: preview }: MessageEvent<LookPreview>) => {
    if (source !== window.parent || origin !== window.location.origin) return;
    applyLook(preview.brand);
    void mutate(shopKey, { ...(data[shopKey] as object), ...preview.shop }, { revalidate: false });
  });
  // Only the preview's own address may stand in a frame, so a link that would load another does nothing.
  const stay = (event: Event): void => {
    if ((event.target as Element).closest('a[href]')) event.preventDefault();
  };
  window.addEventListener('click', stay);
  window.addEventListener(
    'click',
    (event) => {
      if (!(event.target as Element).closest('a[hreflang]')) return;
      stay(event);
      event.stopPropagation();
    },
    true,
  );
  window.parent.postMessage(PREVIEW_READY, window.location.origin);
}
