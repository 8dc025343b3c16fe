import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/forms/button';

/** A button that opens a dialog, which starts afresh each time. */
export function DialogButton({
  label,
  children,
}: {
  label: string;
  children(close: () => void): ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="plain" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
