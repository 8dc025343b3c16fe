import { Component, type ReactNode } from 'react';
import { t } from '../text/t';
import { ErrorState } from '../ui/feedback/states';

/** Catches a page that can't be shown. Mostly its script didn't arrive, or belongs to an older build: a reload fixes both. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return <ErrorState reason={t('page.offline')} onRetry={() => window.location.reload()} />;
  }
}
