import { fill, type Values } from '@porunai/domain/i18n/template';
import type { CellLocation, Issue } from '../parse/parsed-file';

/** What an import says once it has compared the file with the shop. */
const MESSAGES = {
  running: 'Another import is running: {file}. Please wait until it has finished.',
  stopped: 'The import was stopped before this row. Import the same file again to finish it.',
  editedMeanwhile:
    '{name} was edited while the import ran, so it was left alone. Import the file again to change it.',

  unknownSku: 'No pack has the SKU {sku}. To add a product, give its name too.',
  noName: 'A new product needs a name.',
  noPack: '{name} is a new product, so it needs a price.',
  noPrice: '{name} is a new pack, so it needs a price.',
  nameTwice: 'The shop has {count} products named {name}. Give the SKU of the one that you mean.',
  skuElsewhere: 'The SKU {sku} belongs to {owner}, not to {name}.',
  whichPack:
    '{name} has several packs that this row could mean: {packs}. Give the pack size, variant or SKU.',
  packTwice: 'Row {row} is about the same pack, {name}.',
  twoValues: 'Row {row} says something else of the same product, {name}.',
  tooLong: 'This has {length} characters, and can have at most {limit}.',
  tooManyPacks: '{name} would have {count} packs, and can have at most {limit}.',
  noGstRate:
    'This price leaves out GST, but {name} has no GST rate to add. Give one in the file, or for all products that lack one.',
  aboveMrp:
    '{name} would cost {price}, which is above its MRP of {mrp}. Lower the price, or give the new MRP in a column headed MRP, beside the price.',
  tooManyCategories: 'One import can add at most {limit} categories. Is this the right column?',

  needs: '{name} is not on sale yet. It needs {needs}.',
  cut: 'This has {length} characters and can have at most {limit}, so its end was cut off.',
  tooManyQuestions: 'Only a product’s first {limit} questions are taken.',
  conflict:
    '{name}: the shop has {shop} and the file has {file}. This was changed after the export, so the shop’s stays unless you choose the file’s.',
  deletedSince:
    '{name} was deleted in the shop after the export. It stays deleted, unless you choose the file’s.',
  gstAdded: 'This price leaves out GST, so the product’s rate was added to it.',
  untracked: 'The other shop sells this whatever its stock, so here it is made to order and never sells out.',
  keptCount: 'The other shop sells this whatever its stock. Here it has a count, which goes on.',
  keptOff: '{name} was taken off sale in the shop, and stays off.',
  keptSku: '{name} keeps its SKU {sku}. Later files may still call it {alias}.',
  badSku:
    'A SKU here has up to 64 letters, digits, dots, dashes and underscores, so the shop gives this pack its own. Later files may still call it {alias}.',
  usedSku:
    'The SKU {alias} was another pack’s, which past orders may name, so the shop gives this pack its own. Later files may still call it {alias}.',
  noSize: 'No pack size is given, so this is sold as one piece.',
  noStock: 'No stock is given, so this new pack starts as sold out.',
  boxStock:
    'This pack is a gift box, whose stock follows from the packs in it, so its stock figure is left out.',
  noCount: 'This pack is made to order and has no count, so its stock figure is left out.',
  likewise: '{message} The same goes for {count} more.',
  oldStock:
    '{name} has {level} in stock. The figure {figure} was {origin} before, so it is left out. To set it anyway, choose to set all stock figures.',
  leavesDeal:
    '{name} leaves the deal “{deal}”, whose price was set for its old size. Give it a new price there.',
  lowMrp: '{mrp} is below the price of {name}, {price}, so it is not its MRP and is left out.',
  resizedKeeps: '{name} has a new size, but still has its old {field}, {value}. Is that right?',
  resizedLoses: '{name} has a new size, so its old {field}, {value}, is taken away.',
  barcodeTaken: 'The barcode {barcode} belongs to {name}, so it is left out here.',
  barcodeTwice: 'The barcode {barcode} is in row {row} too, so it is left out here.',
  priceLeap: 'The price of {name} goes from {from} to {to}. Is that right?',
  newCategory: 'The shop has no category {name}, so it is added.',
  newDistrict: 'The shop has no district {name}, so it is added.',
  unknownDistrict:
    '{name} is neither a district of this shop nor one of Tamil Nadu, so it is left out. Correct it, or add it in the CMS first.',

  noPicture: 'There is no picture named {name} among those sent, or in the media library.',
  pictureTwice: 'Several pictures are named {name}. Write its folder too.',
  tooManyPictures: 'Only a product’s first {limit} pictures are taken.',
  unfetched: 'This picture is at a web address, which is fetched only if you ask.',
  badZip: '{name} is not a zip that the shop can read.',
  bigZip: '{name} holds more than {files} files, or {size} MB unpacked. Please split it.',
  notHttps: 'Pictures are fetched only from https:// addresses, and {address} is not one.',
  notPublic: 'Pictures are fetched only from public addresses, and {address} does not lead to one.',
  notFetched: 'The picture at {address} could not be fetched: {cause}.',
} as const;

export type ImportMessageKey = keyof typeof MESSAGES;

export function importMessage(key: ImportMessageKey, values?: Values): string {
  return fill(MESSAGES[key], values);
}

export function issueAt(
  { row, column = '' }: Partial<CellLocation> & { row: number },
  key: ImportMessageKey,
  values?: Values,
): Issue {
  return { row, column, message: importMessage(key, values) };
}
