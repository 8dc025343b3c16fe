import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@porunai/domain/catalogue/import-fields';
import { formatPaise, MAX_PRICE } from '@porunai/domain/money/paise';
import { MAX_LIMIT, MAX_STOCK } from '@porunai/domain/catalogue/pack';

const MEGABYTES = `${MAX_IMPORT_BYTES / 1024 / 1024} MB`;
const SAVE_AS = 'Save it as an Excel workbook (.xlsx) or as CSV UTF-8.';

export const SIZE_ERRORS = {
  tooLarge: `The file is larger than ${MEGABYTES}. Split it into smaller files.`,
  tooLargeUnpacked: `The workbook is larger than ${MEGABYTES} once unpacked. Split it, or save it as CSV UTF-8.`,
  tooManyRows: `The file has more than ${MAX_IMPORT_ROWS.toLocaleString('en-IN')} rows. Split it into smaller files.`,
  tooManyPacks: `The file has more than ${MAX_IMPORT_ROWS.toLocaleString('en-IN')} packs. Split it into smaller files.`,
  tooManyColumns: 'The file has more than {limit} columns.',
  farCell:
    'Sheet “{sheet}” has something in {cell}, far from the rest. Clear that cell, or copy the list to a new sheet.',
  tooHeavy: 'This file takes too long or too much memory to read. Split it into smaller files.',
} as const;

export const FILE_ERRORS = {
  empty: 'The file is empty.',
  oldExcel: `This is an old Excel file (.xls), or a workbook with a password. ${SAVE_AS}`,
  otherKind: `This is {kind}, which the shop can’t read as a list. ${SAVE_AS}`,
  damaged: 'This workbook is damaged or incomplete. Open it in your spreadsheet program and save it again.',
  openQuote:
    'Row {row} opens a quotation mark (") that is never closed, so the rest of the file can’t be read.',
  noSheet: 'The workbook has no sheet “{sheet}”. It has {sheets}.',
  mappingField: 'The mapping names “{field}”, which is no field of a product. The fields are {fields}.',
  mappingColumn: 'The mapping gives “{column}” for {field}, but the file’s columns are {columns}.',
  mappingTwice: 'The mapping gives the column “{column}” for both {field} and {other}.',
} as const;

/** Problems and warnings. {cell} is what the cell holds. */
export const ISSUE_MESSAGES = {
  needsMapping: 'Say which columns hold each product’s name, pack size and price: the headings don’t tell.',
  needsName: 'Say which column holds the product’s name, or its SKU.',
  twoColumns: 'Both “{column}” and “{other}” could be the {field}. Say which in the mapping, or remove one.',
  quantityColumn: '“{column}” could be the pack size or the stock. Say which in the mapping.',
  noRows: 'There are no products below the headings.',
  unreadColumns: 'These columns were not read: {columns}.',
  unreadPrice:
    'The shop did not read {columns}. No price is taken from there. If one should be, choose it under Columns.',
  unreadDiscount:
    'The shop did not read {columns}. Prices are taken without that discount. A deal can give one.',
  unreadTax:
    'The shop did not read {columns}. A product that gets no GST rate from this import keeps its own, or else has the shop’s default.',
  unreadStock:
    'The shop did not read {columns}. A pack that gets no stock from this import keeps its own, or starts as sold out if it is new.',
  unreadVisibility: 'The shop did not read {columns}. Nothing is put on sale or taken off because of it.',
  zohoPrices:
    'Zoho’s file does not say whether its prices include GST, so they were taken as including it. If Zoho adds GST on your invoices, say that the prices leave it out.',
  tallyNoPrices:
    'Tally’s stock summary has no selling prices. It sets the stock of packs that the shop has, and a new pack needs a price.',
  tallyRate:
    '“{column}” is what Tally values the stock at, not a selling price, so it was not read. If it is your price, choose it under Columns.',
  groupRow: '“{cell}” is the sum of the rows below it, so it was read as a stock group and skipped.',
  otherSheets: 'Only the sheet “{sheet}” was read, and not {sheets}.',
  totalRow: 'This row is a total, so it was skipped.',
  headingRow: '“{cell}” stands alone in its row, so it was read as a heading and skipped.',
  longRow:
    'This row has more cells than the headings. A price such as 1,250, or a name with a comma, needs "quotation marks".',
  noName: 'This row has no product name.',

  errorCell: 'This cell shows the error {cell}. Fix its formula, or type the value.',
  formulaCell:
    'This cell holds a formula that was never calculated. Open the workbook in Excel and save it again.',
  dateCell:
    'The spreadsheet has turned this cell into the date {cell}. Format the column as Text, and type it again.',
  quoteCell:
    'A quotation mark (") in this cell is not closed, so the rows after it were read as a part of it.',
  lostLetters:
    'The letters of “{cell}” were lost when the file was saved. Save the original as .xlsx or as CSV UTF-8.',

  notPrice: '“{cell}” is not a price in rupees. Write it as 90 or 1,250.50.',
  notAmount: '“{cell}” is not an amount that was paid to you. Write it as 90 or 1,250.50.',
  noTrackingNumber: 'This row has an amount and no tracking number.',
  notNumber: '“{cell}” is not a number.',
  unclearNumber: '“{cell}” could be {one} or {other}. Write the one that you mean.',
  priceRange: `A price must be more than ₹0 and at most ${formatPaise(MAX_PRICE)}, and this is {cell}.`,
  priceDecimals: '“{cell}” has more than two decimals.',
  notPaise: '“{cell}” is not a whole number of paise.',
  exponent: '“{cell}” was read as {value}. A figure shown this way may have lost its last digits.',
  rounded: '{cell} was rounded to {price}.',
  pricePer: 'This is a price for {per}, but the pack is {size}. Give the pack’s own price.',
  listPrice:
    '{price} was taken, and not the higher {listPrice}. To show that crossed out, make a deal, or give it in a column headed MRP.',
  zeroMrp: 'An MRP or compare-at price of 0 is left out.',
  leftOut: '{cause} This cell is left out.',
  gstAdded: 'The price {price} leaves out GST, so {percent}% was added: the shopper pays {total}.',
  gstNotAdded: 'This price leaves out GST, but the item has no GST rate, so it was taken as it stands.',
  notInclusive: '“{cell}” does not say whether the price includes GST. Write Yes or No.',
  saleDates: 'The sale’s date “{cell}” can’t be read, so the regular price was taken.',

  notSize: '“{cell}” is not a pack size. Write it as 250 g, 1/2 kg, 1 l or 6 pcs.',
  noUnit:
    '“{cell}” has no unit. Write it as 250 g, 1 kg or 6 pcs, or put the unit in the heading: Weight (g).',
  notUnit: '“{cell}” is not a unit. The units are g, kg, ml, l and pcs.',
  otherUnit: 'The shop has no unit “{cell}”, so one of it is sold as one piece.',
  noAmount: 'The unit is “{cell}”, but the row doesn’t say how many.',
  twoUnits: 'The size is {size}, but the unit beside it is “{cell}”.',
  sizeRange: 'A pack size must be more than 0 and at most 1,00,000, and pieces are whole. This is “{cell}”.',
  shippingWeight: 'No pack size is given, so the shipping weight, {size}, was taken for it.',

  notStock: `“{cell}” is not a number of packs. Stock is a whole number from 0 to ${MAX_STOCK.toLocaleString('en-IN')}.`,
  stockLeftOut: '{cause} The pack keeps its stock, or starts as sold out if it is new.',
  stockInPacks: 'The stock of {cell} was taken as {count} whole packs.',
  sharedStock:
    'WooCommerce keeps one stock of {cell} for {count} variations of {name}. Here each pack has its own, so new ones start as sold out. Share it out among them.',
  anyChoice:
    'In WooCommerce the shopper chooses the {option} of {name}: {values}. Here that choice is lost. Add a pack for each.',
  partlyHidden:
    'In WooCommerce this shows only in the {cell}. Here it shows in both the shop and the search.',
  untaxed: 'The file says that this has no tax, so its GST rate is 0%.',
  partlyUntaxed:
    'The file says that only some packs of {name} have no tax. A product has one GST rate here, so that was not followed.',
  noGstRate: 'No GST rate is given, so the product keeps its own, or else has the shop’s default.',
  taxClass:
    'The tax class “{cell}” names no GST rate, so the product keeps its own, or else has the shop’s default.',
  oversold: 'The stock of {cell} was taken as 0.',
  uncounted: 'The file says only that this is in stock, not how many. A new pack starts with none.',
  mangledCode:
    'The spreadsheet has shortened this code to {cell}. Format the column as Text, and type it again.',
  notBarcode: '“{cell}” is not a barcode.',
  barcodeDigit: 'The barcode {cell} has a wrong digit. A spreadsheet may have rounded it.',
  barcodeZero: 'The barcode {cell} has lost its first zero, and was read as {barcode}.',
  notHsn: '“{cell}” is not an HSN code, which has 4, 6 or 8 digits.',
  hsnZero: 'The HSN code {cell} has lost its first zero, and was read as {hsn}.',
  notGst: '“{cell}” is not a GST rate. Write it as 5 or 5%.',
  oddGst: '{cell} is not a usual GST rate. If it is the whole rate, and not an amount, write it as {cell}%.',
  notYesOrNo: '“{cell}” is neither yes nor no.',
  notDiet: '“{cell}” is not one of Vegetarian, Non-vegetarian and Not food.',
  notShelfLife: '“{cell}” is not a shelf life. Write it as 10 days or 6 months, up to 10 years.',
  notDailyKilos: '“{cell}” is not a day’s kilos. Write a number from 0.1 to 1,00,000, or None for no limit.',
  notShippingWeight:
    '“{cell}” is not a shipping weight. Write it as 1200 g or 1.2 kg, up to 100 kg, or Default for the pack’s own size.',
  notBox:
    '“{cell}” does not say what a box holds. Write it like “2 x SKU-1, 1 x SKU-2”, or “Any 4 of SKU-1, SKU-2”.',
  notLimit: `“{cell}” is not a limit. Write a whole number from 1 to ${MAX_LIMIT}, or Default for the shop’s own.`,
  notZones:
    '“{cell}” is not a list of zones. Write Everywhere, Tamil Nadu, or some of local, state and national.',
  notLocal:
    '“{cell}” leaves out the shop’s own district. If that is not meant, write Tamil Nadu or Everywhere.',
  notRating: '“{cell}” is not a rating from 0 to 5.',
  notQuestions:
    'Write each question on a line that starts with Q:, and its answer on one that starts with A:.',
  shortened: 'This is too long for a subtitle, and was shortened.',
  longCell: 'This cell is far too long, so only its start was read.',

  disagrees:
    'Row {row} gives this product “{other}”, and this row “{cell}”. Make them the same, or empty one.',
  differs: 'Row {row} gives this product another text here. That one was kept.',
  repeatedRow: 'This pack is the same as in row {row}, and was counted once.',
  packTwice:
    'Row {row} has the same pack, {pack}, with other figures. Remove one, or give them different sizes or variants.',
  skuTwice: 'The SKU {cell} is in row {row} too. Each pack needs its own.',
  skuShared: 'The SKU {cell} is in row {row} too, so this pack gets one of its own.',
  nothingToSell: '{name} has nothing of its own to sell ({kind}), and was skipped.',
  noParent: 'This variation’s product, “{cell}”, is not in the file.',
  moreRows: '{message} The same goes for {count} more.',
} as const;
