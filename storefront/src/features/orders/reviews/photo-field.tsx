import { MAX_PICTURE_MB } from '@porunai/domain/catalogue/picture-limits';
import { useId, useRef, type ReactNode } from 'react';
import { Button, buttonClass } from '../../../ui/forms/button';
import styles from './order-reviews.module.css';
import { writingText } from './text';

interface Props {
  photo: File | undefined;
  error: string | undefined;
  onChange(photo: File | undefined): void;
}

/** The browser's own control is hidden, since it speaks the browser's language and not the page's. */
export function PhotoField({ photo, error, onChange }: Props): ReactNode {
  const noteId = useId();
  const input = useRef<HTMLInputElement>(null);

  function remove(): void {
    if (input.current) input.current.value = '';
    input.current?.focus();
    onChange(undefined);
  }

  return (
    <div className={styles.photo}>
      <label className={buttonClass('outline')}>
        {writingText('photo')}
        <input
          ref={input}
          className="unseen"
          type="file"
          accept="image/jpeg,image/png,image/webp"
          aria-invalid={Boolean(error)}
          aria-describedby={noteId}
          onChange={({ target }) => onChange(target.files?.[0])}
        />
      </label>
      {photo && <p>{photo.name}</p>}
      <p id={noteId} className={error ? styles.error : styles.hint}>
        {error ?? writingText('photoHint', { limit: MAX_PICTURE_MB })}
      </p>
      {photo && (
        <Button variant="plain" onClick={remove}>
          {writingText('removePhoto')}
        </Button>
      )}
    </div>
  );
}
