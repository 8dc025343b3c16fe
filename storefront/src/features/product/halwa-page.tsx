import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { usePublic } from '../../api/use-call';
import { Waiting } from '../../ui/feedback/states';
import { HALWA_SEARCH, halwaPath } from './searches';

/** The server answers /items with a redirect. This is for a link that is followed inside the shop. */
export default function HalwaPage(): ReactNode {
  const reading = usePublic('GET /api/search', HALWA_SEARCH);
  if (reading.data) return <Navigate to={halwaPath(reading.data)} replace />;
  return (
    <div className="page">
      <Waiting on={reading} />
    </div>
  );
}
