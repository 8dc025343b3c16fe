import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';

interface Props {
  anchor: 'trending' | 'districts' | 'deals' | 'about' | 'testimonials' | 'footer';
  children: ReactNode;
}

/** A link to a part of the home page, under whichever of its two addresses the shopper is on. */
export function HomeLink({ anchor, children }: Props): ReactNode {
  const pathname = useLocation().pathname === '/home' ? '/home' : '/';
  return <Link to={{ pathname, hash: anchor }}>{children}</Link>;
}
