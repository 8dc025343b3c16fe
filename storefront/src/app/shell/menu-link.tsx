import type { MenuLink as Item } from '@porunai/domain/api/shop/brand';
import { isFileLink } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';

/** A link to a part of the home page stays under whichever of its two addresses the shopper is on. */
export function MenuLink({ label, link }: Item): ReactNode {
  const isAtHome = useLocation().pathname === '/home';
  return isFileLink(link) ? (
    <a href={link}>{label}</a>
  ) : (
    <Link to={isAtHome ? link.replace(/^\/#/, '/home#') : link}>{label}</Link>
  );
}
