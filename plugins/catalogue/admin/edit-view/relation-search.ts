import type { KeyboardEvent } from 'react';

interface EditView {
  layout: { layout: { type: string }[][][] };
}

/** After each key the list would mark what begins with the typed letters, and that is often only “Add a new one”. */
function markNothing(event: KeyboardEvent): void {
  if (event.currentTarget.ariaExpanded === 'true') event.preventDefault();
}

/** A relation's picker would hide each entry that the server found by its words, unless it has the very letters that were typed. */
export function trustRelationSearch<View extends EditView>(view: View): View {
  const panels = view.layout.layout.map((rows) =>
    rows.map((row) =>
      row.map((field) =>
        field.type === 'relation' ? { ...field, autocomplete: 'none', onKeyUp: markNothing } : field,
      ),
    ),
  );
  return { ...view, layout: { ...view.layout, layout: panels } };
}
