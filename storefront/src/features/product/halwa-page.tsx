import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { usePublicQuery } from '../../api/use-call';
import { QueryFallback } from '../../ui/feedback/states';
import { HALWA_SEARCH, halwaPath } from './searches';

/** The server answers /items with a redirect. This is for a link that is followed inside the shop. */
export default function HalwaPage(): ReactNode {
  const result = usePublicQuery('GET /api/search', HALWA_SEARCH);
  if (result.data) return <Navigate to={halwaPath(result.data)} replace />;
  return (
    <div className="page">
      <QueryFallback query={result} />
    </div>
  );
}
