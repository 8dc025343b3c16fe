import type { BoxFields } from '@porunai/domain/api/customers/packs';
import { contentsText } from '@porunai/domain/catalogue/box';
import type { ReactNode } from 'react';
import { defineBilingualText } from '../../text/define-text';

const text = defineBilingualText({ each: 'In each box: {packs}' }, { each: 'ஒவ்வொரு பெட்டியிலும்: {packs}' });

function boxContentsText({ contents }: BoxFields): string | undefined {
  return contents && text('each', { packs: contentsText(contents) });
}

/** Stands under a line's name, if it is a gift box. */
export function BoxContents({ of }: { of: BoxFields }): ReactNode {
  return (
    of.contents && (
      <p className="quiet">
        <small>{boxContentsText(of)}</small>
      </p>
    )
  );
}
