import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './disclosure.module.css';

interface Props {
  title: ReactNode;
  /** Makes what is under it only when it is first opened, for controls that need a script anyway. */
  isLazy?: boolean;
  children: ReactNode;
}

/** A heading that opens what is under it. It starts closed, and works without a script. */
export function Disclosure({ title, isLazy = false, children }: Props): ReactNode {
  const [isMounted, setMounted] = useState(!isLazy);
  const details = useRef<HTMLDetailsElement>(null);
  // It may have been opened before the script came.
  useEffect(() => void (details.current?.open && setMounted(true)), []);
  return (
    <details ref={details} className={styles.fold}>
      <summary onClick={() => setMounted(true)}>
        {title}
        <ChevronDown size={20} />
      </summary>
      <div>{isMounted && children}</div>
    </details>
  );
}
