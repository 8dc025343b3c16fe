interface EditView {
  layout: { layout: { type: string }[][][] };
}

/** A relation's picker would hide each entry that the server found by its words, unless it has the very letters that were typed. */
export function trustRelationSearch<View extends EditView>(view: View): View {
  const panels = view.layout.layout.map((rows) =>
    rows.map((row) =>
      row.map((field) => (field.type === 'relation' ? { ...field, autocomplete: 'none' } : field)),
    ),
  );
  return { ...view, layout: { ...view.layout, layout: panels } };
}
