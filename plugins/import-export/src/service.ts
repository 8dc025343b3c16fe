export { exportCatalogue } from './export/export-catalogue';
export { importCatalogue, type ImportRequest } from './import/import-catalogue';
export { drainImports } from './import/lock';
export { picturesAt } from './pictures/uploads';
