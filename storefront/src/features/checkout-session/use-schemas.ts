import { startTransition, useEffect, useState } from 'react';

export type Schemas = typeof import('./schemas');

/** Fetches the schemas once the form is drawn. If they don't come the page fails, and offers to load itself again. */
export function useSchemas(): Schemas | undefined {
  const [schemas, setSchemas] = useState<Schemas>();
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    import('./schemas').then((loaded) => startTransition(() => setSchemas(loaded)), setFailure);
  }, []);
  if (failure) throw failure;
  return schemas;
}
