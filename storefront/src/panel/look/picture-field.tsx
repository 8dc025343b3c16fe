import type { ReactNode } from 'react';
import { Notice } from '../../ui/feedback/notice';
import { Button } from '../../ui/forms/button';
import { FileButton } from '../ui/file-button';
import { readPicture, type ChosenPicture } from './draft';
import styles from './look.module.css';
import { lookText } from './text';

interface Props {
  name: 'logo' | 'icon';
  src: string | null;
  error: string | undefined;
  onChange(picture: ChosenPicture | null): void;
}

export function PictureField({ name, src, error, onChange }: Props): ReactNode {
  return (
    <div className={styles.picture}>
      {src && <img src={src} alt={lookText(`${name}.shown`)} />}
      <FileButton
        variant="outline"
        accept="image/*"
        onChoose={([file]) => file && void readPicture(file).then(onChange)}
      >
        {lookText(`${name}.choose`)}
      </FileButton>
      {src && (
        <Button variant="plain" onClick={() => onChange(null)}>
          {lookText(`${name}.remove`)}
        </Button>
      )}
      <div>
        {error ? <Notice kind="error">{error}</Notice> : <p className="quiet">{lookText(`${name}.hint`)}</p>}
      </div>
    </div>
  );
}
