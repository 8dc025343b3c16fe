import { Typography } from '@strapi/design-system';
import { useNavigate } from 'react-router-dom';
import { typeOf, type Entry } from '../entry';
import { SaveAction } from '../saving/save-action';

interface ActionProps {
  collectionType: string;
  model: string;
  documentId?: string;
  document?: Entry;
}

interface Description {
  dialog?: object;
  onClick?(): void;
}

/** An item of an entry's menu. The CMS calls it as a component, so it may use hooks. */
export type Action = ((props: ActionProps) => Description | null) & { type?: string; position?: unknown };

const NOUNS: Record<string, string> = { faq: 'question', about: 'page' };

/** Strapi would save the copy at once, and a copied deal or banner would then be live before anyone had changed it. */
function useCopyInForm(original: Description | null, { documentId }: ActionProps): Description | null {
  const navigate = useNavigate();
  return original && { ...original, dialog: undefined, onClick: () => navigate(`clone/${documentId}`) };
}

function askByName(original: Description | null, { model }: ActionProps): Description | null {
  const content = (
    <Typography tag="p" textAlign="center">
      Are you sure you want to delete this {NOUNS[typeOf(model)] ?? typeOf(model)}?
    </Typography>
  );
  return original && { ...original, dialog: { ...original.dialog, content } };
}

const CHANGES: Record<string, typeof askByName | undefined> = { clone: useCopyInForm, delete: askByName };

export function customizeActions(actions: Action[]): Action[] {
  return actions
    .filter(({ type }) => type !== 'edit-the-model')
    .map((action) => {
      if (action.type === 'update') return SaveAction;
      const change = CHANGES[action.type ?? ''];
      return change ? Object.assign((props: ActionProps) => change(action(props), props), action) : action;
    });
}
