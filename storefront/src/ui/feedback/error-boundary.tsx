import { Component, startTransition, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../text/t';
import { RetryNotice } from './retry-notice';
import { ErrorState } from './states';

interface Props {
  /** Shown in place of what failed. Without it, that is simply left out. */
  fallback?: ReactNode;
  children: ReactNode;
}

type CatcherProps = Props & { visit: string };
interface CatcherState {
  hasFailed: boolean;
}

class Catcher extends Component<CatcherProps, CatcherState> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): CatcherState {
    return { hasFailed: true };
  }

  override componentDidUpdate({ visit }: CatcherProps, { hasFailed }: CatcherState): void {
    // As a transition, so that the next page may wait for its script.
    if (hasFailed && visit !== this.props.visit) startTransition(() => this.setState({ hasFailed: false }));
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}

/** Keeps a failure to the part that it is around, and tries that part again after a link or Back. */
export function ErrorBoundary(props: Props): ReactNode {
  return <Catcher visit={useLocation().key} {...props} />;
}

/** Mostly a script didn't arrive, or belongs to an older build. A reload fixes both. */
function reload(): void {
  window.location.reload();
}

/** `isBare` leaves the title alone, which needs the shop's settings: they may be what failed. */
export function PageFailed({ isBare }: { isBare?: boolean }): ReactNode {
  return <ErrorState isPage={!isBare} reason={t('page.offline')} onRetry={reload} />;
}

export function PartFailed(): ReactNode {
  return (
    <div className="page">
      <RetryNotice text={t('page.partFailed')} onRetry={reload} />
    </div>
  );
}
