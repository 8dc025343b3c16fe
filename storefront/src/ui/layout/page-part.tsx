import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary, PartFailed } from '../feedback/error-boundary';

/** A part of a page that fails alone. On the server it is the Suspense that catches, and leaves the part to the browser. */
export function PagePart({ children }: { children: ReactNode }): ReactNode {
  return (
    <Suspense>
      <ErrorBoundary fallback={<PartFailed />}>{children}</ErrorBoundary>
    </Suspense>
  );
}
