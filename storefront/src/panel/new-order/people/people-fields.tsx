import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { upload } from '../../../api/upload';
import { useAction } from '../../../api/use-action';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { TextArea } from '../../../ui/forms/field';
import { FileButton } from '../../ui/file-button';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';
import { PeoplePreview } from './people-preview';
import styles from './people.module.css';

/** The list of people for an order: first how it is brought in, and then what was made of it. */
export function PeopleFields({ newOrder }: { newOrder: NewOrder }): ReactNode {
  const {
    draft: { people },
    change,
    field,
  } = newOrder;
  const [text, setText] = useState('');
  const [unread, setUnread] = useState<string[]>([]);
  const { isBusy, error, run } = useAction();

  async function read(file?: File): Promise<void> {
    const name = 'POST /api/admin/recipients/read';
    const { recipients, unreadColumns } = await (file ? upload(name, { file }) : call(name, { text }));
    setUnread(unreadColumns);
    change({ people: recipients, despiteLimits: false });
  }

  if (people.length === 0)
    return (
      <>
        <TextArea
          label={newOrderText('many.paste')}
          hint={newOrderText('many.hint')}
          rows={4}
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <div className={styles.buttons}>
          <Button variant="outline" aria-disabled={isBusy} onClick={() => run(read)}>
            {newOrderText('many.read')}
          </Button>
          <FileButton
            variant="outline"
            disabled={isBusy}
            onChoose={([file]) => file && run(() => read(file))}
          >
            {newOrderText('many.file')}
          </FileButton>
        </div>
        <ErrorNotice error={error} />
      </>
    );
  return (
    <>
      <p className="quiet">{newOrderText('many.each')}</p>
      {unread.length > 0 && (
        <Notice kind="info">{newOrderText('many.unread', { names: unread.join(', ') })}</Notice>
      )}
      <PeoplePreview newOrder={newOrder} />
      <Button
        variant="plain"
        onClick={() =>
          confirm(newOrderText('many.againConfirm', { count: people.length })) && change({ people: [] })
        }
      >
        {newOrderText('many.again')}
      </Button>
      <TextArea label={newOrderText('many.note')} rows={2} {...field('giftNote', 'gift.note')} />
    </>
  );
}
