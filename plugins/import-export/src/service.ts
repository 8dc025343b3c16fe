export { exportCatalogue } from './export/export-catalogue';
export { importCatalogue, type ImportRequest } from './import/import-catalogue';
export { drainImports } from './import/lock';
export { picturesAt } from './pictures/uploads';
export type { FileCustomer, FileOrder } from './parse/customers/customer-file';
export {
  parseCustomersInWorker,
  parseRecipientsInWorker,
  parseRemittanceInWorker,
} from './parse/parse-in-worker';
export type { RemittanceFile, RemittanceLayout, RemittanceLine } from './parse/parse-remittance';
