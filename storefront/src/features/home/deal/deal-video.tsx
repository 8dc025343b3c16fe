import { Play } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { prefersReducedMotion } from '../../../browser/motion';
import { t } from '../../../text/t';
import styles from './deal.module.css';

export const PLAYER = 'https://www.youtube-nocookie.com';

function mayStartByItself(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return !prefersReducedMotion() && !connection?.saveData;
}

function playerAddress(videoId: string): string {
  const on = Object.fromEntries(
    ['autoplay', 'mute', 'loop', 'playsinline', 'enablejsapi'].map((name) => [name, '1']),
  );
  const query = new URLSearchParams({ ...on, playlist: videoId, rel: '0', origin: window.location.origin });
  return `${PLAYER}/embed/${encodeURIComponent(videoId)}?${query}`;
}

/** Nothing is asked of YouTube until the deal is on the screen. From then on the video plays only while it is. */
export function DealVideo({ videoId, isOnScreen }: { videoId: string; isOnScreen: boolean }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [isWanted, setWanted] = useState(false);

  const postToPlayer = (message: object): void =>
    frame.current?.contentWindow?.postMessage(JSON.stringify(message), PLAYER);
  const syncPlayback = useEffectEvent(() => {
    if (isOnScreen && !mayStartByItself()) return;
    if (isOnScreen) setWanted(true);
    postToPlayer({ event: 'command', func: isOnScreen ? 'playVideo' : 'pauseVideo', args: [] });
  });
  useEffect(() => syncPlayback(), [isOnScreen]);

  // The player misses what it is told while it loads, so it is told again once it says that it is ready.
  useEffect(() => {
    function onMessage({ origin, data }: MessageEvent): void {
      if (origin === PLAYER && String(data).includes('"onReady"')) syncPlayback();
    }
    window.addEventListener('message', onMessage);
    return () => window.removeEventListener('message', onMessage);
  }, []);

  return (
    <div className={styles.video}>
      {isWanted ? (
        <iframe
          ref={frame}
          src={playerAddress(videoId)}
          title={t('deal.video')}
          allow="autoplay; encrypted-media; fullscreen"
          referrerPolicy="strict-origin-when-cross-origin"
          onLoad={() => postToPlayer({ event: 'listening' })}
        />
      ) : (
        <button type="button" onClick={() => setWanted(true)}>
          <Play size={28} />
          {t('deal.play')}
        </button>
      )}
    </div>
  );
}
