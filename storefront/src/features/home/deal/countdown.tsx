import { timeLeft } from '@porunai/domain/time/countdown';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../text/t';
import styles from './deal.module.css';

/** A phone's clock can be ahead of the shop's, so the shop is asked until it agrees that the deal is over. */
const ASK_AGAIN_MS = 15_000;
const PARTS = ['days', 'hours', 'minutes', 'seconds'] as const;

/** A cached page can't know the time, so the figures are blank until the browser fills them. */
export function Countdown({ until, onOver }: { until: string; onOver(): unknown }): ReactNode {
  const [now, setNow] = useState<number>();
  const end = Date.parse(until);
  const isOver = now !== undefined && now >= end;

  useEffect(() => {
    setNow(Date.now());
    if (isOver) onOver();
    const timer = isOver
      ? setInterval(() => onOver(), ASK_AGAIN_MS)
      : setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [isOver, onOver]);

  const left = now === undefined ? undefined : timeLeft(now, end);
  return (
    <div role="timer" aria-label={t('deal.timeLeft')} className={styles.countdown}>
      {PARTS.map((part) => (
        <p key={part}>
          <b className="figure">{left ? String(left[part]).padStart(2, '0') : '––'}</b>{' '}
          {t(`deal.${part}`)}{' '}
        </p>
      ))}
    </div>
  );
}
