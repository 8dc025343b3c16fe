import type { ReactNode } from 'react';

/** The theme's mark: a kolam knot, drawn in the text's colour around five dots. The other themes paint their own over it. */
export function Kolam({ size }: { size: number }): ReactNode {
  return (
    <svg className="kolam" viewBox="9 9 46 46" width={size} height={size} aria-hidden="true">
      <path
        d="m26 14 24 24a8.5 8.5 0 1 1-12 12L14 26a8.5 8.5 0 1 1 12-12ZM38 14 14 38a8.5 8.5 0 1 0 12 12l24-24a8.5 8.5 0 1 0-12-12Z"
        fill="none"
        stroke="currentColor"
        strokeWidth="2.4"
      />
      <path
        d="M32 32h0M20 20h0M44 20h0M20 44h0M44 44h0"
        stroke="var(--accent)"
        strokeWidth="5.5"
        strokeLinecap="round"
      />
    </svg>
  );
}
