import { Play } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { prefersStillness } from '../../../browser/motion';
import { t } from '../../../text/t';
import styles from './deal.module.css';

const PLAYER = 'https://www.youtube-nocookie.com';

function mayStartByItself(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return !prefersStillness() && !connection?.saveData;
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

  const tell = (message: object): void =>
    frame.current?.contentWindow?.postMessage(JSON.stringify(message), PLAYER);
  const steer = useEffectEvent(() => {
    if (isOnScreen && !mayStartByItself()) return;
    if (isOnScreen) setWanted(true);
    tell({ event: 'command', func: isOnScreen ? 'playVideo' : 'pauseVideo', args: [] });
  });
  useEffect(() => steer(), [isOnScreen]);

  // The player misses what it is told while it loads, so it is told again once it says that it is ready.
  useEffect(() => {
    function hear({ origin, data }: MessageEvent): void {
      if (origin === PLAYER && String(data).includes('"onReady"')) steer();
    }
    window.addEventListener('message', hear);
    return () => window.removeEventListener('message', hear);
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
          onLoad={() => tell({ event: 'listening' })}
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
