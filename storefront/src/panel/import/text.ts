import { defineText } from '../../text/define-text';
import { formatCount } from '../ui/text';

export const importText = defineText({
  title: 'Import and Export',
  'export.title': 'Export',
  'export.about':
    'Every product, with a row for each pack. Change prices or stock in it, and import it again. Only the cells that you change are imported, so newer edits and sales are kept.',
  'export.xlsx': 'Download for Excel',
  'export.csv': 'Download as CSV',
  'export.making': 'Making the file…',

  'file.title': 'Import',
  'file.about':
    'Your own price list, or a product export from Shopify, WooCommerce, Vyapar, Zoho, Tally or this shop. You see what it would do before anything is saved.',
  'file.choose': 'Choose a file',
  'file.another': 'Choose another file',
  'file.kinds': 'Excel (.xlsx), CSV or TSV, up to {megabytes} MB',
  'file.tooLarge': 'This file is larger than {megabytes} MB. Split it into smaller files.',
  'file.unopened': 'This file could not be opened. Please choose it again.',
  'file.sheet': 'Sheet',
  'format.known': 'Read as {format}',
  'format.own': 'Read as this shop’s own export',
  'format.unknown': 'Say below what is in each column',

  'columns.title': 'Columns',
  'columns.ask': 'What is in each column?',
  'columns.done': 'Check the file',
  'columns.hint':
    'Leave a dash at a column that is not to be read, or that is headed with a size, such as 250 g, and holds its prices.',
  'columns.paise': 'Prices are in paise: 18000 is ₹180',

  'defaults.title': 'District, category and tax',
  'defaults.about': 'These fill in only what neither the file nor the shop says of a product.',
  'defaults.district': 'District',
  'defaults.category': 'Category',
  'defaults.hsn': 'HSN code',
  'defaults.gst': 'GST %',
  'defaults.none': 'None',
  'defaults.beforeGst': 'The file’s prices leave out GST, so add it',
  'overwrite.fold': 'Undo a mistake',
  'overwrite.label': 'Set everything as the file has it',
  'overwrite.hint':
    'This undoes what was changed in the shop after this export, and brings back what was deleted. Stock follows the choice under Stock.',
  'stock.fold': 'Stock',
  'stock.title': 'Stock of packs that the shop has',
  'stock.changed': 'Take only new figures',
  'stock.all': 'Take every figure',
  'stock.none': 'Leave all stock alone',
  'stock.changed.hint':
    'A figure that was exported or imported before is left alone, so sold packs don’t come back.',
  'stock.all.hint': 'For a fresh count of the shelves. With an old file, this brings sold packs back.',
  'stock.none.hint': 'New packs still start with the file’s stock.',

  'pictures.title': 'Pictures',
  'pictures.about': 'A picture goes to the product whose row names its file, or whose name or SKU it has.',
  'pictures.files': 'Choose a zip or pictures',
  'pictures.folder': 'Choose a folder',
  'pictures.chosen': '{files} chosen.',
  'pictures.clear': 'Remove',
  'pictures.none': 'There are no pictures or zips in what you chose.',
  'pictures.tooMany':
    'One import can take {count} pictures, and {megabytes} MB of them. Import the same file again with the rest.',
  'pictures.fetch': 'Fetch the pictures that the file gives by https address',
  'pictures.unfetched': 'The file gives {pictures} by address. To get those, tick the box under Pictures.',
  'pictures.stored': '{pictures} will be stored.',

  'work.checking': 'Checking {name}…',
  'work.writing': 'Importing {name}: {done} of {total} products. The shop keeps selling meanwhile.',
  'work.interrupted':
    'The import of {name} stopped after {done} of {total} products. Import the same file again to finish it.',
  'work.cutOff':
    'The connection was lost, and the import may have gone on. Check again to see what is left to do.',

  'conflicts.title': 'Which should stay? ({count})',
  'conflicts.about':
    'These were changed in the shop after the export, and the file says something else. Where you don’t choose, the shop’s stays.',
  'conflicts.shop': 'Shop:',
  'conflicts.file': 'File:',
  'conflicts.all.shop': 'Keep all of the shop’s',
  'conflicts.all.file': 'Take all of the file’s',

  'preview.title': 'What this file will do',
  'preview.check': 'Check again',
  'preview.import': 'Import {products}',
  'preview.skip': 'Skip the rows with problems',
  'preview.nothing': 'Nothing to import: the shop already has all that this file says.',
  'preview.choose': 'The file and the shop disagree. Choose below which should stay.',
  'preview.noEdits': 'Nothing to import: this file changes nothing in the shop.',
  'preview.keptNewer': 'What was changed or deleted in the shop after this export stays so, in {products}.',
  'preview.otherShop':
    'This shop has no record of this export, so every cell counts, also one that you did not change.',
  'preview.problems': '{problems} to fix. Correct the file and choose it again, or skip those rows.',
  'preview.onlyProblems': '{problems} to fix. Correct the file and choose it again.',
  'preview.incomplete': '{products} will not be on sale yet. The list below says what is missing.',
  'preview.newCategories': 'New categories: {names}.',
  'preview.newDistricts': 'New districts: {names}.',
  'preview.added': 'To add',
  'preview.changed': 'To change',
  'preview.unchanged': 'Unchanged',
  'preview.refused': 'Refused',
  'report.title': 'What was imported',
  'report.written': 'Imported {products} with {packs}.',
  'report.writtenNoPacks': 'Imported {products}.',
  'report.stopped': 'The shop was shut down before it finished. Import the same file again to do the rest.',
  'report.incomplete':
    '{products} can’t go on sale yet. Open each below to add what it needs, or import a file that has it.',
  'report.added': 'Added',
  'report.changed': 'Changed',
  'report.unchanged': 'Unchanged',
  'report.refused': 'Skipped',

  'list.title': '{what} ({count})',
  'list.problems': 'Problems',
  'list.warnings': 'Warnings',
  'list.place': 'Row {row}, {column}',
  'list.row': 'Row {row}',
  'list.showMore': 'Show more',
  'list.more': 'And {count} more, not listed here.',
  'list.unnamed': 'No name',
  'list.onSale': 'On sale',
  'list.offSale': 'Not on sale',
  'list.needs': 'Needs {needs}.',
  'list.opens': '(opens in the CMS, in a new tab)',
  'list.to': 'to',
});

type Noun = 'product' | 'pack' | 'picture' | 'problem' | 'file';

/** 1 pack, 1,200 packs. */
export function counted(count: number, noun: Noun): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
