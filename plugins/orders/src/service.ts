export { auditBooks } from './reports/audit';
