import { MAX_IMPORT_PICTURES, MAX_IMPORT_PICTURES_MB } from '@porunai/domain/catalogue/picture-limits';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { Checkbox } from '../../ui/checkbox';
import { FileButton } from '../../ui/file-button';
import { formatCount } from '../../ui/text';
import styles from '../import.module.css';
import { counted, importText } from '../text';
import type { OptionProps } from '../use-import';

function validatePictures(pictures: File[]): string | undefined {
  if (pictures.length === 0) return importText('pictures.none');
  const megabytes = pictures.reduce((sum, { size }) => sum + size, 0) / 1024 / 1024;
  if (pictures.length <= MAX_IMPORT_PICTURES && megabytes <= MAX_IMPORT_PICTURES_MB) return undefined;
  return importText('pictures.tooMany', {
    count: formatCount(MAX_IMPORT_PICTURES),
    megabytes: MAX_IMPORT_PICTURES_MB,
  });
}

export function PictureFields({ options, change }: OptionProps): ReactNode {
  const [error, setError] = useState<string>();

  function take(files: File[]): void {
    // A folder holds other things too.
    const pictures = files.filter(({ name, type }) => type.startsWith('image/') || /\.zip$/i.test(name));
    const found = validatePictures(pictures);
    setError(found);
    if (!found) change({ pictures });
  }

  return (
    <div className="stack">
      <p className="quiet">{importText('pictures.about')}</p>
      <div className={styles.buttons}>
        <FileButton variant="outline" accept=".zip,image/*" multiple onChoose={take}>
          {importText('pictures.files')}
        </FileButton>
        <FileButton variant="outline" isFolder onChoose={take}>
          {importText('pictures.folder')}
        </FileButton>
        {options.pictures.length > 0 && (
          <>
            <p role="status">
              {importText('pictures.chosen', { files: counted(options.pictures.length, 'file') })}
            </p>
            <Button variant="plain" onClick={() => change({ pictures: [] })}>
              {importText('pictures.clear')}
            </Button>
          </>
        )}
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      <Checkbox checked={options.fetchPictures} onChange={(fetchPictures) => change({ fetchPictures })}>
        {importText('pictures.fetch')}
      </Checkbox>
    </div>
  );
}
