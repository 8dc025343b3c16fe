import type { ComponentProps, ReactNode } from 'react';
import { buttonClass } from '../../ui/forms/button';
import styles from './file-button.module.css';

interface Props extends Pick<ComponentProps<'input'>, 'accept' | 'multiple' | 'disabled' | 'children'> {
  variant: 'solid' | 'outline';
  isFolder?: boolean;
  onChoose(files: File[]): void;
}

export function FileButton({ variant, isFolder, onChoose, children, ...input }: Props): ReactNode {
  return (
    <label className={buttonClass(variant, `${styles.fileButton} ${isFolder ? styles.folder : ''}`)}>
      <input
        type="file"
        className="unseen"
        {...input}
        {...(isFolder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // Otherwise choosing the same file again, once it is corrected, would do nothing.
          target.value = '';
        }}
      />
      {children}
    </label>
  );
}
