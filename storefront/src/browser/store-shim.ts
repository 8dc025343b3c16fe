// Stands in for SWR's shim for React 17, which is CommonJS and so would fetch the React hoisted for Strapi.
export { useSyncExternalStore } from 'react';
