import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { upload } from '../../../api/upload';
import { useAction } from '../../../api/use-action';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { TextArea } from '../../../ui/forms/field';
import { FileButton } from '../../ui/file-button';
import { PeoplePreview, type PeopleProps } from './people-preview';
import { manyText } from './text';
import styles from './people.module.css';

interface Props extends PeopleProps {
  /** Another list has been brought in. */
  onRead(): void;
  /** Shown with a list that has been read. */
  children: ReactNode;
}

/** The list of people for an order: first how it is brought in, and then what was made of it. */
export function PeopleFields({ onRead, children, ...props }: Props): ReactNode {
  const {
    list: { people },
    onChange,
  } = props;
  const [text, setText] = useState('');
  const [unread, setUnread] = useState<string[]>([]);
  const { isBusy, error, run } = useAction();

  async function read(file?: File): Promise<void> {
    const name = 'POST /api/admin/recipients/read';
    const { recipients, unreadColumns } = await (file ? upload(name, { file }) : call(name, { text }));
    setUnread(unreadColumns);
    onChange(recipients);
    onRead();
  }

  if (people.length === 0)
    return (
      <>
        <TextArea
          label={manyText('many.paste')}
          hint={manyText('many.hint')}
          rows={4}
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <div className={styles.buttons}>
          <Button variant="outline" aria-disabled={isBusy} onClick={() => run(read)}>
            {manyText('many.read')}
          </Button>
          <FileButton
            variant="outline"
            disabled={isBusy}
            onChoose={([file]) => file && run(() => read(file))}
          >
            {manyText('many.file')}
          </FileButton>
        </div>
        <ErrorNotice error={error} />
      </>
    );
  return (
    <>
      <p className="quiet">{manyText('many.each')}</p>
      {unread.length > 0 && (
        <Notice kind="info">{manyText('many.unread', { names: unread.join(', ') })}</Notice>
      )}
      <PeoplePreview {...props} />
      <Button
        variant="plain"
        onClick={() => confirm(manyText('many.againConfirm', { count: people.length })) && onChange([])}
      >
        {manyText('many.again')}
      </Button>
      {children}
    </>
  );
}
