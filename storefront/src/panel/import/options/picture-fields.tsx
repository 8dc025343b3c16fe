import { MAX_IMPORT_PICTURES, MAX_IMPORT_PICTURES_MB } from '@porunai/domain/catalogue/picture-limits';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { Tick } from '../../ui/checkbox';
import { FileButton } from '../file-button';
import styles from '../import.module.css';
import { counted, figure, importText } from '../text';
import type { ChoiceProps } from '../use-import';

function faultOf(pictures: File[]): string | undefined {
  if (pictures.length === 0) return importText('pictures.none');
  const megabytes = pictures.reduce((sum, { size }) => sum + size, 0) / 1024 / 1024;
  if (pictures.length <= MAX_IMPORT_PICTURES && megabytes <= MAX_IMPORT_PICTURES_MB) return undefined;
  return importText('pictures.tooMany', {
    count: figure(MAX_IMPORT_PICTURES),
    megabytes: MAX_IMPORT_PICTURES_MB,
  });
}

export function PictureFields({ choices, change }: ChoiceProps): ReactNode {
  const [fault, setFault] = useState<string>();

  function take(files: File[]): void {
    // A folder holds other things too.
    const pictures = files.filter(({ name, type }) => type.startsWith('image/') || /\.zip$/i.test(name));
    const found = faultOf(pictures);
    setFault(found);
    if (!found) change({ pictures });
  }

  return (
    <div className="stack">
      <p className="quiet">{importText('pictures.about')}</p>
      <div className={styles.buttons}>
        <FileButton look="outline" accept=".zip,image/*" multiple onChoose={take}>
          {importText('pictures.files')}
        </FileButton>
        <FileButton look="outline" isFolder onChoose={take}>
          {importText('pictures.folder')}
        </FileButton>
        {choices.pictures.length > 0 && (
          <>
            <p role="status">
              {importText('pictures.chosen', { files: counted(choices.pictures.length, 'file') })}
            </p>
            <Button look="plain" onClick={() => change({ pictures: [] })}>
              {importText('pictures.clear')}
            </Button>
          </>
        )}
      </div>
      {fault && <Notice kind="error">{fault}</Notice>}
      <Tick isOn={choices.fetchPictures} onChange={(fetchPictures) => change({ fetchPictures })}>
        {importText('pictures.fetch')}
      </Tick>
    </div>
  );
}
