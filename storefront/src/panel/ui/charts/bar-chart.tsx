import { useEffect, useRef, type ReactNode } from 'react';
import styles from './bar-chart.module.css';
import type { Bar } from './draw-bars';

interface Props {
  /** They are drawn again whenever this is another list. */
  bars: Bar[];
  label: string;
  onPoint(place: number | null): void;
}

/** Its library is loaded only when it is shown. Put a table of the same figures beside it. */
export function BarChart({ bars, label, onPoint }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let isWanted = true;
    let erase: (() => void) | undefined;
    import('./draw-bars').then(
      ({ drawBars }) =>
        (erase = isWanted && frame.current ? drawBars(frame.current, bars, onPoint) : undefined),
      () => undefined,
    );
    return () => {
      isWanted = false;
      erase?.();
    };
  }, [bars, onPoint]);
  return <div ref={frame} role="img" aria-label={label} className={styles.bars} />;
}
